import type { Order } from '@domain/orders/order';
import type { OrderState } from '@domain/orders/states';
import { beforeAll, expect, test } from 'vitest';
import { coupons, products } from '../../functions/src/platform/db';
import { call } from '../support/callables';
import { createCoupon, createProduct, editCatalog, stockOf } from '../support/catalog';
import { buy, orderById } from '../support/orders';
import { createAdmin, createCustomer, type Person } from '../support/people';

let admin: Person;
beforeAll(async () => void (admin = await createAdmin({ name: 'Encargada' })));

const setState = ({ id }: Pick<Order, 'id'>, state: OrderState, goodsReturned = false) =>
  call('setOrderState', { orderId: id, state, goodsReturned }, admin);

test('an order of 3 from 10, cancelled twice and reopened, leaves 10, 10 and 7', async () => {
  const [product, coupon] = await Promise.all([createProduct({ stock: 10 }), createCoupon()]);
  const order = await buy(await createCustomer(), [[product, 3]], coupon);
  const held = async () => [
    await stockOf(product),
    (await coupons.doc(coupon.id).get()).data()?.uses,
  ];

  await Promise.all([setState(order, 'CANCELADO'), setState(order, 'CANCELADO')]);
  expect(await held()).toEqual([10, 0]);
  await setState(order, 'CANCELADO');
  expect(await held()).toEqual([10, 0]);
  await setState(order, 'EN_PROCESO');
  expect(await held()).toEqual([7, 1]);

  const { history } = await orderById(order.id);
  expect(history.map(({ state, by }) => `${state} ${by.kind}`)).toEqual([
    'PENDIENTE customer',
    'CANCELADO admin',
    'EN_PROCESO admin',
  ]);
  expect(history[1]).toMatchObject({ by: { id: admin.id, name: 'Encargada' } });
  expect(history[1]!.at).toBeGreaterThan(order.createdAt);
});

test('reopening is refused when the stock has gone', async () => {
  const product = await createProduct({ name: 'Talco', stock: 3 });
  const order = await buy(await createCustomer(), [[product, 3]]);
  await setState(order, 'CANCELADO');
  await products.doc(product.id).update({ stock: 1 });

  expect(await setState(order, 'PENDIENTE')).toMatchObject({
    ok: false,
    message: 'Talco: solo queda 1 unidad.',
  });
  expect((await orderById(order.id)).state).toBe('CANCELADO');
  expect(await stockOf(product)).toBe(1);
});

test('cancelling a shipped order restocks only once the goods are back', async () => {
  const product = await createProduct({ stock: 10 });
  const order = await buy(await createCustomer(), [[product, 3]]);
  await setState(order, 'ENVIADO');
  await setState(order, 'CANCELADO');
  expect(await stockOf(product)).toBe(7);
  await setState(order, 'CANCELADO', true);
  expect(await stockOf(product)).toBe(10);
});

test('an order whose product and coupon were deleted is cancelled without bringing them back', async () => {
  const [product, coupon] = await Promise.all([createProduct(), createCoupon()]);
  const order = await buy(await createCustomer(), [[product, 1]], coupon);
  await Promise.all([
    editCatalog((draft) => draft.remove(product)),
    coupons.doc(coupon.id).delete(),
  ]);

  expect(await setState(order, 'CANCELADO')).toEqual({ ok: true });
  expect(await stockOf(product)).toBeUndefined();
  expect((await coupons.doc(coupon.id).get()).exists).toBe(false);
});

test('an unknown order is named as such', async () => {
  expect(await setState({ id: '000000-NOEXISTE' }, 'ENVIADO')).toMatchObject({
    message: 'Pedido no encontrado',
  });
});
