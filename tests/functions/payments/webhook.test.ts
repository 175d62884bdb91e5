import { MINUTE } from '@domain/time';
import { expect, it } from 'vitest';
import { mercadoPago, notify, postWebhook, startSale } from '../../support/payments';

it('refuses a missing or wrong signature, and the sweep still finds the payment', async () => {
  const sale = await startSale();
  const { id } = await sale.payQuietly();

  expect(await postWebhook(`type=payment&data.id=${id}`)).toBe(401);
  expect(await notify(id, { secret: 'another-secret' })).toBe(401);
  expect(await notify(id, { signedId: '1' })).toBe(401);
  expect((await sale.order()).payments).toEqual([]);

  await sale.sweepIn(6 * MINUTE);
  expect((await sale.order()).state).toBe('ABONADO');
});

it('accepts an old signature, in seconds or in milliseconds', async () => {
  const sale = await startSale();
  const { id } = await sale.payQuietly();
  expect(await notify(id, { timestamp: 1_704_908_010 })).toBe(200);
  expect(await notify(id, { timestamp: 1_704_908_010_000 })).toBe(200);
  expect((await sale.order()).state).toBe('ABONADO');
});

it('answers 200 to topics that the shop does not use, and 400 to a payment with no id', async () => {
  for (const query of ['topic=merchant_order&id=1', 'topic=payment&id=1', 'type=plan&data.id=x']) {
    expect(await postWebhook(query)).toBe(200);
  }
  expect(await postWebhook('type=payment')).toBe(400);
});

it("answers 200 to the seller's other sales, whatever their reference", async () => {
  const sale = await startSale();
  for (const externalReference of [null, 'mostrador/17', '990101-AAAAAA']) {
    await sale.payQuietly({ externalReference });
  }
  expect(await sale.deliver()).toEqual([200, 200, 200]);
  expect((await sale.order()).payments).toEqual([]);
});

it('asks to be sent again until it has recorded the payment', async () => {
  const sale = await startSale();
  await sale.payQuietly();
  await mercadoPago.failApi(sale.scope, { answer: 500 });
  expect(await sale.deliver()).toEqual([503]);

  await mercadoPago.clearFaults(sale.scope);
  await expect.poll(async () => (await sale.order()).state).toBe('ABONADO');
  expect(await notify(404)).toBe(503);
});
