import { describe, expect, it } from 'vitest';
import { carts } from '../../functions/src/platform/db';
import { call, post } from '../support/callables';
import { createProduct, createProducts, stockOf } from '../support/catalog';
import { cartOf } from '../support/orders';
import { createAdmin, createCustomer } from '../support/people';

describe('fillCart', () => {
  it("stores what can be bought at the buyer's prices, and a repeat changes nothing", async () => {
    const buyer = await createCustomer('FORRAJERIA');
    const products = await createProducts([
      { prices: { PETSHOP: 300, VETERINARIA: 200, FORRAJERIA: 100 } },
      { stock: 2 },
      { hidden: true },
      { prices: { PETSHOP: 300 } },
    ]);
    const ids = [...products.map(({ id }) => id), 'borrado'];
    await carts
      .doc(buyer.id)
      .set({ lines: { otro: 1, [ids[0]!]: 9, borrado: 1 }, couponCode: 'MIO' });
    const input = { lines: ids.map((productId) => ({ productId, quantity: 5 })) };
    const filled = { lines: { otro: 1, [ids[0]!]: 5, [ids[1]!]: 2 }, couponCode: 'MIO' };

    expect(await call('fillCart', input, buyer)).toMatchObject({
      ok: true,
      lines: [
        { before: 9, quantity: 5, unitPrice: 100 },
        { before: 0, quantity: 2 },
        { quantity: 0, unitPrice: null },
        { quantity: 0, unitPrice: null },
        { quantity: 0, unitPrice: null },
      ],
    });
    expect(await cartOf(buyer)).toEqual(filled);
    await call('fillCart', input, buyer);
    expect(await cartOf(buyer)).toEqual(filled);
    expect(await stockOf(products[1]!)).toBe(2);
  });

  it('adds nothing when the cart would pass 500 products', async () => {
    const [buyer, products] = await Promise.all([createCustomer(), createProducts([{}, {}])]);
    const stored = {
      lines: Object.fromEntries(Array.from({ length: 499 }, (_, n) => [`p${n}`, 1])),
    };
    await carts.doc(buyer.id).set(stored);
    const lines = products.map(({ id }) => ({ productId: id, quantity: 1 }));

    expect(await call('fillCart', { lines }, buyer)).toMatchObject({ code: 'cart-full' });
    expect(await cartOf(buyer)).toEqual(stored);
    expect(await call('fillCart', { lines: lines.slice(1) }, buyer)).toMatchObject({ ok: true });
  });

  it('refuses guests, administrators and bad lines', async () => {
    const [buyer, admin, { id }] = await Promise.all([
      createCustomer(),
      createAdmin(),
      createProduct(),
    ]);
    const line = { productId: id, quantity: 1 };
    expect((await post('fillCart', { lines: [line] })).error?.status).toBe('UNAUTHENTICATED');
    expect((await post('fillCart', { lines: [line] }, admin)).error?.status).toBe(
      'PERMISSION_DENIED',
    );
    const bad = [
      [],
      Array(501).fill(line),
      ...[0, 1.5, 10_000, '2'].map((quantity) => [{ ...line, quantity }]),
    ];
    for (const lines of bad) {
      expect((await post('fillCart', { lines }, buyer)).error?.status).toBe('INVALID_ARGUMENT');
    }
    expect(await cartOf(buyer)).toBeUndefined();
  });
});
