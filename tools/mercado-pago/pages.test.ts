import { expect, test } from 'vitest';
import { ITEM, startBench } from './test-bench';

const back_urls = {
  success: 'https://shop.test/success',
  pending: 'https://shop.test/pending',
  failure: 'https://shop.test/failure',
};

const read = async (url: string) => (await fetch(url)).text();

async function choose(url: string, choice: string) {
  const body = new URLSearchParams({ choice });
  const response = await fetch(url, { method: 'POST', body, redirect: 'manual' });
  const { pathname, searchParams } = new URL(response.headers.get('location') ?? url, url);
  return { pathname, ...Object.fromEntries(searchParams) };
}

test('the pay page shows the total, and the title as text', async () => {
  const { createLink } = await startBench();
  const link = await createLink({ items: [{ ...ITEM, title: '<b>Pedido</b>', quantity: 3 }] });
  const page = await read(link.url);
  expect(page).toContain('4.257,30');
  expect(page).toContain('&#60;b&#62;Pedido');
});

test.each([
  ['approved', '/success'],
  ['pending', '/pending'],
  ['rejected', '/failure'],
])('choosing %s returns to %s', async (status, pathname) => {
  const { control, createLink } = await startBench();
  const link = await createLink({ back_urls });
  const back = await choose(link.url, status);
  const [payment] = await control.payments(link.scope);
  expect(payment?.status).toBe(status);
  expect(back).toMatchObject({
    pathname,
    status,
    payment_id: String(payment?.id),
    external_reference: link.reference,
  });
});

test('leaving, or a payment under review, returns the text "null"', async () => {
  const { createLink } = await startBench();
  const payment_methods = { excluded_payment_types: [{ id: 'ticket' }] };
  const { id, url } = await createLink({ back_urls, payment_methods });
  expect(await choose(url, 'leave')).toMatchObject({
    pathname: '/failure',
    payment_id: 'null',
    status: 'null',
    preference_id: id,
  });
  expect(await choose(url, 'pending')).toMatchObject({
    pathname: '/pending',
    collection_status: 'in_process',
    status: 'null',
  });
});

test('a link that expires while its page is open takes no payment', async () => {
  const { control, createLink, expireLink } = await startBench();
  const link = await createLink({ back_urls });
  await expireLink(link.id);
  await choose(link.url, 'approved');
  expect(await control.payments(link.scope)).toEqual([]);
  expect(await read(link.url)).toContain('El enlace de pago venció');
});

test('the index settles a pending payment, once', async () => {
  const { url, control, createLink } = await startBench();
  const link = await createLink();
  const { id } = await control.pay(link.id, { status: 'pending' });
  expect(await read(url)).toContain(link.reference);
  await choose(`${url}/pending/${id}`, 'approved');
  await choose(`${url}/pending/${id}`, 'cancelled');
  expect(await control.payments(link.scope)).toMatchObject([{ status: 'approved' }]);
  expect(await read(url)).not.toContain(link.reference);
});
