import { expect, test } from 'vitest';
import { startBench } from './test-bench';

test.each([429, 500] as const)('answers %i to one buyer until cleared', async (answer) => {
  const { sdk, control, createLink } = await startBench();
  const payer = { email: 'ana@shop.test' };
  const scope = { payerEmail: payer.email };
  const link = await createLink({ payer });
  const { id } = await control.pay(link.id);
  await control.failApi(scope, { answer });

  const failure = { status: answer };
  const options = { external_reference: link.reference };
  await expect(createLink({ payer })).rejects.toMatchObject(failure);
  await expect(sdk().payments.get({ id })).rejects.toMatchObject(failure);
  await expect(sdk().payments.search({ options })).rejects.toMatchObject(failure);
  await createLink({ payer: { email: 'other@shop.test' } });
  await control.clearFaults(scope);
  await createLink({ payer });
  expect(await control.preferences(scope)).toHaveLength(2);
});

test('a fault can cover one operation, a set number of times', async () => {
  const { sdk, control, createLink } = await startBench();
  const link = await createLink();
  const { id } = await control.pay(link.id);
  await control.failApi(link.scope, {
    answer: 'unparseable',
    times: 1,
    operations: ['get-payment'],
  });
  expect(await sdk().preferences.get({ preferenceId: link.id })).toHaveProperty('id');
  expect(await sdk().payments.get({ id })).not.toHaveProperty('id');
  expect(await sdk().payments.get({ id })).toHaveProperty('id');
});

test('silence runs out the timeout and does nothing', async () => {
  const { sdk, control, createLink } = await startBench();
  const link = await createLink();
  const { id } = await control.pay(link.id);
  await control.failApi(link.scope, { answer: 'silence' });
  const refund = sdk({ timeout: 100 }).refunds.total({ payment_id: id });
  await expect(refund).rejects.toMatchObject({ status: 0 });
  expect(await control.refunds(link.scope)).toEqual([]);
});

test('a lost reply does the work, and its key keeps it from being done twice', async () => {
  const { sdk, control, createLink } = await startBench();
  const link = await createLink();
  const { id } = await control.pay(link.id);
  await control.failApi(link.scope, { answer: 'lost-reply', times: 1 });
  const refund = () =>
    sdk({ idempotencyKey: 'once' }).refunds.create({ payment_id: id, body: { amount: 5 } });
  await expect(refund()).rejects.toMatchObject({ status: 0 });
  expect(await control.refunds(link.scope)).toHaveLength(1);
  await refund();
  expect(await control.refunds(link.scope)).toHaveLength(1);
  expect(await control.requests(link.scope)).toMatchObject([
    { operation: 'create-preference', status: 201 },
    { operation: 'refund', idempotencyKey: 'once', status: null },
    { operation: 'refund', idempotencyKey: 'once', status: 201 },
  ]);
});

test('a lagging search misses new payments and changes, which a direct read shows', async () => {
  const { sdk, control, createLink } = await startBench();
  const link = await createLink();
  const search = () => sdk().payments.search({ options: { external_reference: link.reference } });
  const { id } = await control.pay(link.id, { status: 'pending' });
  await control.lagSearch(link.scope);
  await control.setPaymentStatus(id, 'approved');
  await control.pay(link.id);
  expect((await search()).results).toMatchObject([{ id, status: 'pending' }]);
  expect(await sdk().payments.get({ id })).toMatchObject({ status: 'approved' });
  await control.clearFaults(link.scope);
  expect((await search()).results).toMatchObject([{ status: 'approved' }, { status: 'approved' }]);
});
