import type { Product } from '@domain/catalog/product';
import { byTier } from '@domain/tiers';
import { beforeAll, describe, expect, test } from 'vitest';
import { products } from '../../functions/src/platform/db';
import { call, post } from '../support/callables';
import { createProduct, createProducts, editCatalog, reprice, stockOf } from '../support/catalog';
import { buy, fillCart, orderById } from '../support/orders';
import { createAdmin, createCustomer, type Person } from '../support/people';
import { finish, movesOf, newProduct, pricesOf, productsOf } from '../support/price-changes';
import { stage, staging, step, undo } from '../support/price-changes';
import { unique } from '../support/unique';

const OLD = 100_000;
const NEW = 120_000;
const RISE = { price: [OLD, NEW] as [number, number] };
const all = (price: number | null) => [price, price, price];
const twoProducts = async () => (await createProducts([{}, {}])) as [Product, Product];

let admin: Person;
beforeAll(async () => {
  admin = await createAdmin();
});

describe('applying', () => {
  test('changes nothing until every part is there, and repeats harmlessly', async () => {
    const product = await createProduct();
    const created = { products: [newProduct(product.brand)] };
    const whole = staging([...movesOf([product, RISE]), created]);
    const first = { ...whole, parts: whole.parts.slice(0, 1) };
    const second = { ...whole, offset: 1, parts: [created] };
    const { id } = whole;

    expect(await call('stagePriceChange', second, admin)).toMatchObject({ code: 'invalid' });
    await call('stagePriceChange', first, admin);
    await call('stagePriceChange', first, admin);
    expect(await call('advancePriceChange', { id }, admin)).toMatchObject({ code: 'incomplete' });
    expect(await pricesOf(product)).toEqual(all(OLD));

    await call('stagePriceChange', second, admin);
    await Promise.all([finish(whole), finish(whole)]);
    expect(await pricesOf(product)).toEqual(all(NEW));

    await reprice(product, OLD);
    await call('stagePriceChange', whole, admin);
    expect(await call('advancePriceChange', { id }, admin)).toMatchObject({
      change: { state: 'applied', author: admin.name, counts: { created: 1, repriced: 1 } },
    });
    expect(await pricesOf(product)).toEqual(all(OLD));
    expect(await productsOf(product.brand)).toHaveLength(2);
  });

  test('one stale price refuses the whole change, before anything is created', async () => {
    const [edited, other] = await twoProducts();
    const moves = movesOf([other, { ...RISE, stock: [100, 5] }], [edited, RISE]);
    const change = await stage([...moves, { products: [newProduct(other.brand)] }]);
    await reprice(edited, 111_000);

    const message = expect.stringContaining(edited.name);
    expect(await finish(change)).toMatchObject({ code: 'stale', message });
    expect(await pricesOf(other)).toEqual(all(OLD));
    expect(await pricesOf(edited)).toEqual(all(111_000));
    expect(await stockOf(other)).toBe(100);
    expect(await productsOf(other.brand)).toHaveLength(2);
  });

  test('a deleted product makes the preview stale', async () => {
    const [deleted, other] = await twoProducts();
    const change = await stage(movesOf([other, RISE], [deleted, RISE]));
    await editCatalog((draft) => draft.remove(deleted));

    expect(await finish(change)).toMatchObject({ code: 'stale' });
    expect(await pricesOf(other)).toEqual(all(OLD));
    expect(await pricesOf(deleted)).toEqual(all(null));
  });

  test('new products come batch by batch, and go on sale with the other prices', async () => {
    const existing = await createProduct({ name: 'C' });
    const batches = ['A', 'B'].map((name) => ({
      products: [newProduct(existing.brand, { name })],
    }));
    const change = await stage([...movesOf([existing, RISE]), ...batches]);
    const shelf = async () => Promise.all((await productsOf(existing.brand)).map(pricesOf));

    await step(change);
    await step(change);
    expect(await shelf()).toEqual([all(null), all(OLD)]);
    await step(change);
    expect(await shelf()).toEqual([all(null), all(null), all(OLD)]);
    await step(change);
    expect(await shelf()).toEqual([all(70_000), all(70_000), all(NEW)]);
  });

  test('a code taken meanwhile, in any case, stops the change, which can be discarded', async () => {
    const [brand, code] = [`Zz ${unique()}`, `Ñ-${unique()}`];
    const batches = [newProduct(brand), newProduct(brand, { code })];
    const change = await stage(batches.map((product) => ({ products: [product] })));
    await step(change);
    await step(change);
    await createProduct({ code: code.toLowerCase() });

    const message = expect.stringContaining(code);
    expect(await finish(change)).toMatchObject({ code: 'stale', message });
    expect(await productsOf(brand)).toHaveLength(1);
    await undo(change);
    expect(await productsOf(brand)).toEqual([]);
  });

  test('two tabs with one list create a product without a code once', async () => {
    const product = newProduct(`Zz ${unique()}`, { code: '' });
    const tabs = await Promise.all([1, 2].map(() => stage([{ products: [product] }])));
    const results = await Promise.all(tabs.map(finish));

    expect(results.filter(({ ok }) => ok)).toHaveLength(1);
    expect(await productsOf(product.brand)).toHaveLength(1);
  });

  test('stock loses no sale, whether made before the step or before a repeat', async () => {
    const [product, buyer] = await Promise.all([createProduct({ stock: 10 }), createCustomer()]);
    const change = await stage(movesOf([product, { ...RISE, stock: [10, 50] }]));
    expect(await step(change)).toMatchObject({ change: { state: 'stocking' } });
    await buy(buyer, [[product, 3]]);
    await finish(change);
    expect(await stockOf(product)).toBe(47);

    await buy(buyer, [[product, 2]]);
    await call('stagePriceChange', change, admin);
    await finish(change);
    expect(await stockOf(product)).toBe(45);
  });

  test('buyers checking out meanwhile pay wholly old or wholly new prices, as shown', async () => {
    const [a, b] = await twoProducts();
    const lines: [Product, number][] = [a, b].map((product) => [product, 1]);
    const buyers = await Promise.all([1, 2, 3, 4].map(() => createCustomer()));
    const carts = await Promise.all(buyers.map((buyer) => fillCart(buyer, lines)));
    const checkOut = (index: number) => call('placeOrder', carts[index]!, buyers[index]);
    const change = await stage(movesOf([a, RISE], [b, RISE]));

    const before = await checkOut(0);
    const [first, , second] = await Promise.all([checkOut(1), finish(change), checkOut(2)]);
    const after = await checkOut(3);

    expect([before.ok, after.ok]).toEqual([true, false]);
    for (const result of [before, first, second, after]) {
      if (result.ok) expect((await orderById(result.orderId)).total).toBe(230_000);
      else expect(result).toMatchObject({ quote: { total: 276_000 } });
    }
    expect((await buy(buyers[3]!, lines)).total).toBe(276_000);
  });

  test.each([
    ['a zero price', (id: string) => byTier(() => [[id, OLD, 0]])],
    ['a fraction of a centavo', (id: string) => byTier(() => [[id, OLD, 10.5]])],
    ['a missing tier', (id: string) => ({ PETSHOP: [[id, OLD, NEW]] })],
  ])('%s is refused', async (_, pricesFor) => {
    const parts = [{ moves: { shard: 0, prices: pricesFor(unique()), stock: [] } }];
    const { error } = await post(
      'stagePriceChange',
      { ...staging([]), partCount: 1, parts },
      admin,
    );
    expect(error).toMatchObject({
      status: 'INVALID_ARGUMENT',
      message: expect.stringContaining('prices'),
    });
  });
});

describe('undoing', () => {
  test('restores the prices that nobody changed since, lists the rest, and happens once', async () => {
    const [plain, edited] = await twoProducts();
    const change = await stage(movesOf([plain, { ...RISE, stock: [100, 7] }], [edited, RISE]));
    await finish(change);
    const { id, shard } = edited;
    await editCatalog((draft) => draft.setPrices([{ id, shard, tier: 'PETSHOP', price: 5 }]));

    const undone = {
      change: { state: 'undone', keptCount: 1 },
      kept: [{ productId: edited.id, tiers: ['PETSHOP'] }],
    };
    expect(await call('undoPriceChange', { id: change.id }, admin)).toMatchObject(undone);
    expect(await pricesOf(plain)).toEqual(all(OLD));
    expect(await pricesOf(edited)).toEqual([5, OLD, OLD]);
    expect(await stockOf(plain)).toBe(7);

    await reprice(plain, NEW);
    expect(await undo(change)).toMatchObject(undone);
    expect(await finish(change)).toMatchObject({ code: 'undone' });
    expect(await pricesOf(plain)).toEqual(all(NEW));
  });

  test('removes the products it created, but none that was edited or repriced', async () => {
    const brand = `Zz ${unique()}`;
    const change = await stage([
      { products: ['A', 'B', 'C'].map((name) => newProduct(brand, { name })) },
    ]);
    await finish(change);
    const [edited, repriced] = (await productsOf(brand)) as [Product, Product];
    await products.doc(edited.id).update({ stock: 7 });
    await reprice(repriced, 99);

    expect(await undo(change)).toMatchObject({
      change: { keptCount: 2 },
      kept: expect.arrayContaining([{ productId: edited.id, tiers: [] }]),
    });
    expect(await Promise.all((await productsOf(brand)).map(pricesOf))).toEqual([
      all(null),
      all(99),
    ]);
  });
});
