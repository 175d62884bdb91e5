import { INBOX_URL } from '../support/stack';
import { describe, expect, test } from 'vitest';
import { inboxControl } from '../../tools/inbox/control';
import { db, users } from '../../functions/src/platform/db';
import { call, post } from '../support/callables';
import { createAdmin, createCustomer } from '../support/people';
import { uniqueCaller, uniqueEmail } from '../support/unique';

const messageFrom = (email: string) => ({ name: 'Ana Ruiz', email, phone: '', text: 'Hola' });

const storedIn = async (collection: string, email: string) =>
  (await db.collection(collection).where('email', '==', email).get()).docs.map((each) =>
    each.data(),
  );

describe('public forms', () => {
  test('a message sent twice is stored once, unread, and a different one is stored too', async () => {
    const message = messageFrom(uniqueEmail());
    await Promise.all([
      call('sendMessage', message),
      post('sendMessage', { ...message, read: true }),
    ]);
    expect(await storedIn('messages', message.email)).toEqual([
      { ...message, id: expect.any(String), createdAt: expect.any(Number), read: false },
    ]);
    await call('sendMessage', { ...message, text: 'Otra consulta' });
    expect(await storedIn('messages', message.email)).toHaveLength(2);
  });

  test.each([
    [{ name: '  ' }, 'Ingresa tu nombre completo'],
    [{ email: 'ana@' }, 'Correo electrónico inválido'],
    [{ text: '' }, 'Escribe tu mensaje'],
    [{ text: 'a'.repeat(5001) }, 'El mensaje admite hasta 5.000 caracteres.'],
  ])('a faulty message is refused with its cause (%#)', async (fault, message) => {
    const input = { ...messageFrom(uniqueEmail()), ...fault };
    expect((await post('sendMessage', input)).error?.message).toBe(message);
    expect(await storedIn('messages', input.email)).toEqual([]);
  });

  test('an address subscribes once, however it is typed', async () => {
    const email = uniqueEmail();
    await call('subscribe', { email });
    expect(await call('subscribe', { email: ` ${email.toUpperCase()} ` })).toEqual({ ok: true });
    expect(await storedIn('subscribers', email)).toHaveLength(1);
  });

  test('a repeated withdrawal keeps its code, which is mailed without what was typed', async () => {
    const request = { ...messageFrom(uniqueEmail()), orderId: '261225-AAAAAA' };
    const { code } = await call('requestWithdrawal', request);
    expect(code).toMatch(/^ARR-\d{6}-[A-Z2-9]{6}$/);
    expect(await call('requestWithdrawal', request)).toEqual({ ok: true, code });
    expect(await storedIn('withdrawals', request.email)).toMatchObject([
      { ...request, code, read: false },
    ]);

    const mails = () => inboxControl(INBOX_URL).messagesTo(request.email);
    await expect.poll(mails, { timeout: 45_000 }).toHaveLength(1);
    const [mail] = await mails();
    expect(mail?.text).toContain(code);
    expect(mail?.text).not.toContain(request.name);

    const other = await call('requestWithdrawal', { ...request, orderId: '261225-BBBBBB' });
    expect(other.code).not.toBe(code);
  });

  test.each([
    ['sendMessage', 'messages'],
    ['requestWithdrawal', 'withdrawals'],
    ['subscribe', 'subscribers'],
  ])('%s refuses the eleventh call from one address', async (name, collection) => {
    const caller = { address: uniqueCaller() };
    const repeated = messageFrom(uniqueEmail());
    for (let sent = 0; sent < 10; sent++)
      expect((await post(name, repeated, caller)).error).toBeUndefined();
    const late = messageFrom(uniqueEmail());
    expect((await post(name, late, caller)).error?.status).toBe('RESOURCE_EXHAUSTED');
    expect(await storedIn(collection, late.email)).toEqual([]);
  });
});

test('only a current administrator marks messages and removes subscribers', async () => {
  const [admin, demoted, customer] = await Promise.all([
    createAdmin(),
    createAdmin(),
    createCustomer(),
  ]);
  await users.doc(demoted.id).update({ role: customer.role, profile: customer.profile });
  const email = uniqueEmail();
  await Promise.all([call('sendMessage', messageFrom(email)), call('subscribe', { email })]);
  const mark = {
    inbox: 'messages',
    id: (await storedIn('messages', email))[0]!.id,
    read: true,
  } as const;
  const subscriber = { id: (await storedIn('subscribers', email))[0]!.id };

  for (const [caller, status] of [
    [{}, 'UNAUTHENTICATED'],
    [customer, 'PERMISSION_DENIED'],
    [demoted, 'PERMISSION_DENIED'],
  ] as const) {
    expect((await post('markRead', mark, caller)).error?.status).toBe(status);
    expect((await post('deleteSubscriber', subscriber, caller)).error?.status).toBe(status);
  }
  expect((await post('markRead', { ...mark, inbox: 'users' }, admin)).error?.status).toBe(
    'INVALID_ARGUMENT',
  );
  expect(await call('markRead', { ...mark, id: 'missing' }, admin)).toMatchObject({
    code: 'not-found',
  });

  await call('markRead', mark, admin);
  await call('deleteSubscriber', subscriber, admin);
  expect(await storedIn('messages', email)).toMatchObject([{ read: true }]);
  expect(await storedIn('subscribers', email)).toEqual([]);
});
