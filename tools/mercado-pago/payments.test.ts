import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startBench } from './test-bench';

test('a payment keeps interest apart from its amount and names no preference', async () => {
  const { sdk, control, createLink } = await startBench();
  const link = await createLink();
  const { id } = await control.pay(link.id, { installments: 6, interest: 200.2 });
  const payment = await sdk().payments.get({ id });
  expect(payment).toMatchObject({
    status: 'approved',
    external_reference: link.reference,
    transaction_amount: 1419.1,
    transaction_details: { total_paid_amount: 1619.3 },
  });
  expect(JSON.stringify(payment)).not.toContain(link.id);
  await expect(sdk().payments.get({ id: 1 })).rejects.toMatchObject({ status: 404 });
});

test('date_last_updated rises even when the clock stands still', async () => {
  const { control, createLink } = await startBench();
  const link = await createLink();
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  onTestFinished(() => clock.mockRestore());
  const paid = await control.pay(link.id);
  const disputed = await control.setPaymentStatus(paid.id, 'in_mediation');
  expect(Date.parse(disputed.date_last_updated)).toBeGreaterThan(
    Date.parse(paid.date_last_updated),
  );
});

test('the search pages one reference, 30 at a time', async () => {
  const { sdk, control, createLink } = await startBench();
  const link = await createLink();
  const ids: number[] = [];
  while (ids.length < 32) ids.unshift((await control.pay(link.id, { status: 'rejected' })).id);
  await control.pay(link.id, { externalReference: 'another' });
  const options = { external_reference: link.reference, criteria: 'desc' } as const;
  const first = await sdk().payments.search({ options });
  const second = await sdk().payments.search({ options: { ...options, offset: 30 } });
  expect(first.paging).toEqual({ total: 32, limit: 30, offset: 0 });
  expect([first, second].flatMap((page) => page.results?.map(({ id }) => id))).toEqual(ids);
});

test('only an unsettled payment can be cancelled, and only an approved one refunded', async () => {
  const { sdk, control, createLink } = await startBench();
  const link = await createLink();
  const { id } = await control.pay(link.id, { status: 'pending' });
  await expect(sdk().refunds.total({ payment_id: id })).rejects.toMatchObject({ status: 400 });
  expect(await sdk().payments.cancel({ id })).toMatchObject({ status: 'cancelled' });
  await expect(sdk().payments.cancel(await control.pay(link.id))).rejects.toMatchObject({
    status: 400,
  });
});

test('refunds add up to the payment and never pass it', async () => {
  const { sdk, control, createLink } = await startBench();
  const { id } = await control.pay((await createLink()).id);
  const refundPart = (amount: number) => sdk().refunds.create({ payment_id: id, body: { amount } });
  await refundPart(419.1);
  expect(await sdk().payments.get({ id })).toMatchObject({
    status: 'approved',
    status_detail: 'partially_refunded',
    transaction_amount_refunded: 419.1,
  });
  await expect(refundPart(1000.01)).rejects.toMatchObject({ status: 400 });
  expect(await sdk().refunds.total({ payment_id: id })).toMatchObject({ amount: 1000 });
  expect(await sdk().payments.get({ id })).toMatchObject({ status: 'refunded' });
  expect(await sdk().refunds.list({ payment_id: id })).toHaveLength(2);
});

test('a rejected refund moves no money, and one in process only once settled', async () => {
  const { sdk, control, createLink } = await startBench();
  const link = await createLink();
  const { id } = await control.pay(link.id);
  const refundAll = () => sdk().refunds.total({ payment_id: id });
  await control.answerRefundsWith(link.scope, 'rejected');
  expect(await refundAll()).toMatchObject({ status: 'rejected' });
  await control.answerRefundsWith(link.scope, 'in_process');
  const waiting = await refundAll();
  await expect(refundAll()).rejects.toMatchObject({ status: 400 });
  expect(await sdk().payments.get({ id })).toMatchObject({ transaction_amount_refunded: 0 });
  await control.settleRefund(Number(waiting.id), 'approved');
  expect(await sdk().payments.get({ id })).toMatchObject({ status: 'refunded' });
});

test('payments and idempotency keys survive a restart', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'simulator-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const stateFile = join(folder, 'state.json');
  const before = await startBench(stateFile);
  const { id } = await before.control.pay((await before.createLink()).id);
  const refund = await before.sdk({ idempotencyKey: 'once' }).refunds.total({ payment_id: id });
  await before.stop();

  const { sdk } = await startBench(stateFile);
  const repeated = await sdk({ idempotencyKey: 'once' }).refunds.total({ payment_id: id });
  expect(repeated.id).toBe(refund.id);
  expect(await sdk().payments.get({ id })).toMatchObject({ status: 'refunded' });
});
