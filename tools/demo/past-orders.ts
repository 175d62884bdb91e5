import { tierOf, type Account } from '@domain/accounts/account';
import { priceCart } from '@domain/cart/pricing';
import type { Product } from '@domain/catalog/product';
import { newOrder, orderNumber } from '@domain/orders/new-order';
import type { Actor, Order } from '@domain/orders/order';
import type { OrderState } from '@domain/orders/states';
import { transition } from '@domain/orders/transition';
import { withDefaults } from '@domain/settings/shop-settings';
import type { TierPrices } from '@domain/tiers';
import { DAY, HOUR, type Instant } from '@domain/time';
import { createHash } from 'node:crypto';

export type PricedProduct = Product & { prices: TierPrices };

const DELIVERED: OrderState[] = ['ABONADO', 'EN_PROCESO', 'ENVIADO', 'COMPLETADO'];

/** The states that each of a customer's orders went through, newest order first. */
const LIFE_STORIES: OrderState[][] = [
  [],
  DELIVERED.slice(0, 1),
  DELIVERED.slice(0, 2),
  DELIVERED.slice(0, 3),
  DELIVERED,
  ['CANCELADO'],
  DELIVERED,
  DELIVERED,
  DELIVERED,
];

/** A month of orders for one customer, who keeps restocking much the same products. */
export function pastOrders(
  buyer: Account,
  admin: Actor,
  habitual: readonly PricedProduct[],
  latest: Instant,
): Order[] {
  const tier = tierOf(buyer);
  const [shipping] = buyer.addresses;
  if (!tier || !shipping) return [];

  return LIFE_STORIES.map((states, age) => {
    const createdAt = latest - age * 3 * DAY - age * HOUR;
    const lines = habitual
      .filter((_, index) => (index + age) % 4 !== 0 && index < 7 + ((age * 5) % 9))
      .map(({ id, code, name, prices }, index) => ({
        productId: id,
        code,
        name,
        quantity: [6, 2, 12, 3, 4][index % 5] ?? 1,
        unitPrice: prices[tier],
      }));
    const seed = createHash('sha1').update(`${buyer.id} ${age}`).digest().subarray(0, 6);
    const paymentMethod = age % 3 === 2 ? 'efectivo' : 'transferencia';
    const placed = newOrder(
      buyer,
      {
        id: orderNumber(createdAt, seed),
        createdAt,
        tier,
        shipping,
        lines,
        coupon: null,
        paymentMethod,
      },
      priceCart(lines, null, withDefaults(null).taxRate),
    );
    return states.reduce(
      (order, to, step) =>
        transition(order, { to, by: admin, at: createdAt + (step + 1) * 9 * HOUR }),
      placed,
    );
  });
}
