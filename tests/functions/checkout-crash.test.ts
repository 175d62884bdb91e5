import '../support/stack';
import { afterEach, expect, test, vi } from 'vitest';
import { db } from '../../functions/src/platform/db';
import { auditOf } from '../support/audit';
import { createCoupon, createProduct, stockOf } from '../support/catalog';
import { credentialsOf, runHandler } from '../support/in-process';
import { fillCart, ordersOf } from '../support/orders';
import { createCustomer } from '../support/people';

vi.hoisted(() => {
  for (const level of ['info', 'error'] as const) vi.spyOn(console, level).mockReturnValue();
});

afterEach(() => vi.restoreAllMocks());

function dieAtCommit(fatal: number, when: string) {
  const runTransaction = db.runTransaction.bind(db);
  const die = () => Promise.reject(new Error('The instance was stopped'));
  let count = 0;
  return vi.spyOn(db, 'runTransaction').mockImplementation((work, options) => {
    if (++count !== fatal) return runTransaction(work, options);
    return when === 'before'
      ? runTransaction((tx) => work(tx).then(die), options)
      : runTransaction(work, options).then(die);
  });
}

// With Mercado Pago, the first transaction only quotes, and the second saves the order with its link.
test.each([
  { paymentMethod: 'transferencia', when: 'before', commit: 1, saved: 0 },
  { paymentMethod: 'transferencia', when: 'after', commit: 1, saved: 1 },
  { paymentMethod: 'mercadopago', when: 'before', commit: 2, saved: 0 },
  { paymentMethod: 'mercadopago', when: 'after', commit: 2, saved: 1 },
])(
  'dying $when saving an order by $paymentMethod leaves all or nothing, and a retry one order',
  async ({ paymentMethod, when, commit, saved }) => {
    const [buyer, product, coupon] = await Promise.all([
      createCustomer(),
      createProduct({ stock: 10 }),
      createCoupon(),
    ]);
    const input = { ...(await fillCart(buyer, [[product, 2]], coupon)), paymentMethod };
    const caller = { credentials: await credentialsOf(buyer) };
    async function expectOrders(count: number) {
      const orders = await ordersOf(buyer);
      expect(orders).toHaveLength(count);
      expect(await stockOf(product)).toBe(10 - 2 * count);
      expect(await auditOf([product], orders)).toEqual([]);
    }

    const dying = dieAtCommit(commit, when);
    expect((await runHandler('placeOrder', input, caller)).error?.code).toBe('internal');
    dying.mockRestore();
    await expectOrders(saved);

    expect((await runHandler('placeOrder', input, caller)).result).toMatchObject({ ok: true });
    await expectOrders(1);
  },
);
