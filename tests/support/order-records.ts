import './stack';
import { priceCart } from '@domain/cart/pricing';
import { withDerived } from '@domain/orders/derived';
import { newOrder, orderNumber } from '@domain/orders/new-order';
import type { Order } from '@domain/orders/order';
import { randomBytes } from 'node:crypto';
import { db, orders } from '../../functions/src/platform/db';
import { shippingOf } from './orders';
import type { Person } from './people';

type RecordSpec = Partial<Order> & { createdAt: number; fullName?: string };

/** Writes past orders of 1.150,00 directly, for screens that need many or need them on a given day. */
export async function recordOrders(buyer: Person, specs: RecordSpec[]) {
  const lines = [
    { productId: 'gone', code: 'T-1', name: 'Producto de prueba', quantity: 2, unitPrice: 50_000 },
  ];
  const records = specs.map(({ fullName = buyer.name, ...fields }): Order => {
    const purchase = {
      id: orderNumber(fields.createdAt, randomBytes(6)),
      createdAt: fields.createdAt,
      tier: 'VETERINARIA' as const,
      shipping: shippingOf({ name: fullName, email: buyer.email }),
      lines,
      coupon: null,
      paymentMethod: 'transferencia' as const,
    };
    const order = { ...newOrder(buyer, purchase, priceCart(lines, null, 1500)), ...fields };
    // No sweep is to look at them.
    return { ...withDerived(order, fields.createdAt), nextCheckAt: null, ...fields };
  });
  const batch = db.batch();
  for (const order of records) batch.create(orders.doc(order.id), order);
  await batch.commit();
  return records;
}
