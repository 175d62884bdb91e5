// Serial: the emulator starts a process for each call in flight, which would starve other tests.
import type { Product } from '@domain/catalog/product';
import type { Coupon } from '@domain/coupons/coupon';
import { expect, test } from 'vitest';
import { coupons } from '../../functions/src/platform/db';
import { call } from '../support/callables';
import { createCoupon, createProduct, createProducts, stockOf } from '../support/catalog';
import { fillCart, ordersOf } from '../support/orders';
import { createCustomer } from '../support/people';

/** One buyer for each product named, all confirming at once. */
async function race(wanted: Product[], quantity: number, coupon?: Coupon) {
  const buyers = await Promise.all(wanted.map(() => createCustomer()));
  const checkouts = await Promise.all(
    buyers.map((buyer, index) => fillCart(buyer, [[wanted[index]!, quantity]], coupon)),
  );
  const replies = await Promise.all(
    buyers.map((buyer, index) => call('placeOrder', checkouts[index]!, buyer)),
  );
  return {
    orders: (await Promise.all(buyers.map(ordersOf))).flat(),
    refusals: replies.flatMap((reply) => (reply.ok ? [] : [reply.message])),
  };
}

test('of two orders of 3 with 5 in stock, one is placed and the other learns that 2 are left', async () => {
  const product = await createProduct({ name: 'Alpiste', stock: 5 });
  const { orders, refusals } = await race([product, product], 3);
  expect(orders).toHaveLength(1);
  expect(refusals).toEqual(['Alpiste: solo quedan 2 unidades.']);
  expect(await stockOf(product)).toBe(2);
});

test('20 buyers of 1 with 5 in stock make exactly 5 orders', async () => {
  const product = await createProduct({ name: 'Mijo', stock: 5 });
  const { orders, refusals } = await race(
    Array.from({ length: 20 }, () => product),
    1,
  );
  expect(orders).toHaveLength(5);
  expect(refusals).toEqual(Array.from({ length: 15 }, () => 'Mijo: no queda stock.'));
  expect(await stockOf(product)).toBe(0);
});

test("a coupon's last use goes to one of two buyers, and the other is told", async () => {
  const coupon = await createCoupon({ maxUses: 3, uses: 2 });
  const { orders, refusals } = await race(await createProducts([{}, {}]), 1, coupon);
  expect(orders).toHaveLength(1);
  expect(refusals).toEqual([`El cupón ${coupon.code} ya agotó sus usos.`]);
  expect((await coupons.doc(coupon.id).get()).data()?.uses).toBe(3);
});
