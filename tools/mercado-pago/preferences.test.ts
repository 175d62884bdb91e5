import { expect, test } from 'vitest';
import { DAY_MS } from './formats';
import { ITEM, startBench } from './test-bench';

const inDays = (days: number) => new Date(Date.now() + days * DAY_MS).toISOString();

test('keeps a preference with HTTPS and loopback addresses', async () => {
  const { sdk, createLink, url } = await startBench();
  const fields = {
    back_urls: { success: 'https://shop.test/ok', failure: 'http://127.0.0.1:5002/no' },
    auto_return: 'approved',
    date_of_expiration: inDays(3),
  };
  const { id } = await createLink(fields);
  expect(await sdk().preferences.get({ preferenceId: id })).toMatchObject({
    ...fields,
    items: [ITEM],
    init_point: `${url}/pay/${id}`,
  });
});

test.each([
  ['no items', { items: [] }],
  ['a negative item', { items: [ITEM, { ...ITEM, unit_price: -10 }] }],
  ['a free item', { items: [{ ...ITEM, unit_price: 0 }] }],
  ['three decimals', { items: [{ ...ITEM, unit_price: 10.005 }] }],
  ['a fractional quantity', { items: [{ ...ITEM, quantity: 1.5 }] }],
  ['a long title', { items: [{ ...ITEM, title: 'x'.repeat(257) }] }],
  ['auto_return with nowhere to return', { auto_return: 'approved' }],
  ['an HTTP return', { back_urls: { success: 'http://shop.test/ok' } }],
  ['a host that only looks local', { back_urls: { success: 'http://127.0.0.1.shop.test/' } }],
  ['an HTTP webhook', { notification_url: 'http://shop.test/hook' }],
  ['a long webhook address', { notification_url: `https://shop.test/${'x'.repeat(231)}` }],
  ['a long reference', { external_reference: 'x'.repeat(65) }],
  ['a long descriptor', { statement_descriptor: 'x'.repeat(14) }],
  ['a date without an offset', { expiration_date_to: '2030-01-01T10:00:00' }],
  ['a voucher of 31 days', { date_of_expiration: inDays(31) }],
])('refuses %s, naming the field', async (_name, changes) => {
  const { createLink } = await startBench();
  const error = `invalid_${Object.keys(changes)[0]}`;
  await expect(createLink(changes)).rejects.toMatchObject({ status: 400, error });
});

test('refuses a bad token', async () => {
  const { sdk } = await startBench();
  const creation = sdk({}, 'wrong').preferences.create({ body: { items: [ITEM] } });
  await expect(creation).rejects.toMatchObject({ status: 401 });
});

test('an update expires the link and keeps the other fields', async () => {
  const { control, createLink, expireLink } = await startBench();
  const { id, reference } = await createLink();
  expect(await expireLink(id)).toMatchObject({ id, external_reference: reference });
  await expect(control.pay(id)).rejects.toThrow('expired');
  expect(await control.pay(id, { ignoreExpiry: true })).toMatchObject({ status: 'approved' });
});
