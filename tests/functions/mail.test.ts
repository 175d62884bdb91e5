import { HOST, PORTS, SHOP_URL } from '../support/stack';
import { Timestamp } from 'firebase-admin/firestore';
import { beforeEach, expect, test, vi } from 'vitest';
import { deliver } from '../../functions/src/mail/deliver';
import { outbox, queueMail } from '../../functions/src/mail/outbox';
import { retryMail } from '../../functions/src/mail/retry';
import { db } from '../../functions/src/platform/db';
import { readSettings } from '../../functions/src/settings/read-settings';
import { auditOf } from '../support/audit';
import { call } from '../support/callables';
import { createCoupon, createProduct } from '../support/catalog';
import { inbox } from '../support/mail';
import { buy } from '../support/orders';
import { createAdmin, createCustomer } from '../support/people';
import { uniqueEmail } from '../support/unique';

const PATIENCE = { timeout: 60_000, interval: 250 };

// Schedules never fire on the emulator, so retries run in this process.
beforeEach(() => {
  vi.stubEnv('SMTP_URL', `smtp://${HOST}:${PORTS.smtp}`);
  vi.stubEnv('SITE_URL', SHOP_URL);
});

const mailsAbout = async (address: string, words: string) =>
  (await inbox.messagesTo(address)).filter(({ subject }) => subject.includes(words));

const mailAbout = (address: string, words: string) =>
  vi.waitUntil(async () => (await mailsAbout(address, words))[0], PATIENCE);

const failedEntry = (field: string, value: string) =>
  vi.waitUntil(async () => {
    const [entry] = (await outbox.where(field, '==', value).get()).docs;
    return entry?.data().lastError ? entry.data() : undefined;
  }, PATIENCE);

test('an order is mailed when received, paid, shipped and cancelled, and the shop is told', async () => {
  const [buyer, admin, product, coupon, shop] = await Promise.all([
    createCustomer('PETSHOP', { name: 'Ana <b>& Cía</b>' }),
    createAdmin(),
    createProduct({ price: 100_000 }),
    createCoupon(),
    readSettings(db),
  ]);
  const { id } = await buy(buyer, [[product, 2]], coupon);

  const received = await mailAbout(buyer.email, `Recibimos tu pedido ${id}`);
  expect(received.text).toContain(`CBU: ${shop.bank.cbu}`);
  expect(received.text).toMatch(
    /Subtotal: \$.2\.000,00\s+Descuento .*: -\$.200,00\s+Impuestos \(15%\): \$.270,00\s+Total: \$.2\.070,00/,
  );
  expect(received.text).toContain('Ana <b>& Cía</b>');
  expect(received.html).not.toContain('<b>');
  expect(received.html).toContain(`href="${SHOP_URL}/order/${id}"`);
  expect((await mailAbout(shop.contact.email, `Nuevo pedido ${id}`)).text).toContain(product.name);

  for (const [state, words] of [
    ['ABONADO', 'el pago'],
    ['ENVIADO', 'en camino'],
    ['CANCELADO', 'cancelado'],
  ] as const) {
    await call('setOrderState', { orderId: id, state }, admin);
    await mailAbout(buyer.email, words);
  }
  const [cancelled, ...earlier] = await inbox.messagesTo(buyer.email);
  expect(cancelled?.text).toContain('devolverte el pago');
  expect(earlier).toHaveLength(3);
});

test('with mail down the order stands, and a retry sends only what is owed', async () => {
  const [buyer, product, shop] = await Promise.all([
    createCustomer(),
    createProduct(),
    readSettings(db),
  ]);
  await inbox.refuseMailTo(buyer.email);
  const order = await buy(buyer, [[product, 1]]);
  const { id, lastError } = await failedEntry('content.order.id', order.id);
  expect(order.state).toBe('PENDIENTE');
  expect(lastError).toContain('451');
  expect(await auditOf([product], [order])).toEqual([]);

  await inbox.acceptMailTo(buyer.email);
  await retryMail(Date.now());
  expect(await inbox.messagesTo(buyer.email)).toEqual([]);

  await outbox.doc(id).update({ nextAttemptAt: 0 });
  await retryMail(Date.now());
  await mailAbout(buyer.email, order.id);
  await expect.poll(async () => (await outbox.doc(id).get()).exists, PATIENCE).toBe(false);
  expect(await mailsAbout(shop.contact.email, order.id)).toHaveLength(1);
});

async function failedMail() {
  const to = uniqueEmail();
  await inbox.refuseMailTo(to);
  const batch = db.batch();
  queueMail(batch, { to, subject: 'Aviso', paragraphs: ['Hola'] });
  await batch.commit();
  const entry = await failedEntry('content.mail.to', to);
  await inbox.acceptMailTo(to);
  return { to, ...entry };
}

test('mail waits while there is no server, and two senders then send it once', async () => {
  const { to, id, nextAttemptAt } = await failedMail();
  const { SMTP_URL } = process.env;
  vi.stubEnv('SMTP_URL', 'unset');
  await deliver(id, nextAttemptAt);
  expect((await outbox.doc(id).get()).data()).toMatchObject({ attempts: 1, nextAttemptAt });

  vi.stubEnv('SMTP_URL', SMTP_URL);
  await Promise.all([deliver(id, nextAttemptAt), deliver(id, nextAttemptAt)]);
  expect(await inbox.messagesTo(to)).toHaveLength(1);
});

test('mail that is too old is dropped', async () => {
  const { to, id, nextAttemptAt } = await failedMail();
  await outbox.doc(id).update({ expiresAt: Timestamp.now() });
  await deliver(id, nextAttemptAt);
  expect((await outbox.doc(id).get()).exists).toBe(false);
  expect(await inbox.messagesTo(to)).toEqual([]);
});
