import { createTransport } from 'nodemailer';
import { expect, onTestFinished, test } from 'vitest';
import { inboxControl } from './control';
import { startInbox } from './inbox';
import { Mailbox, parseMessage } from './mailbox';

async function startWithSender() {
  const inbox = await startInbox({ smtpPort: 0, webPort: 0 });
  onTestFinished(() => inbox.stop());
  const auth = { user: 'anyone', pass: 'anything' };
  const transport = createTransport({ host: '127.0.0.1', port: inbox.smtpPort, auth });
  const send = (to: string, fields = {}) =>
    transport.sendMail({ from: 'shop@shop.test', to, text: 'Hola', ...fields });
  return { url: inbox.url, control: inboxControl(inbox.url), send };
}

test('lists the mail to one address, newest first and decoded', async () => {
  const { control, send } = await startWithSender();
  await send('ana@shop.test', { subject: 'Primero' });
  await send('other@shop.test');
  await send('Ana@shop.test', { subject: 'Tu código', html: '<p>Ñandú</p>', replyTo: 'a@b.test' });
  expect(await control.messagesTo('ANA@shop.test')).toMatchObject([
    {
      subject: 'Tu código',
      html: expect.stringContaining('<p>Ñandú</p>'),
      headers: { 'reply-to': 'a@b.test' },
    },
    { subject: 'Primero', text: 'Hola\n' },
  ]);
});

test('refuses mail to one address until cleared', async () => {
  const { control, send } = await startWithSender();
  await control.refuseMailTo('ana@shop.test');
  await expect(send('ana@shop.test')).rejects.toMatchObject({ responseCode: 451 });
  await send('other@shop.test');
  await control.acceptMailTo('ana@shop.test');
  await send('ana@shop.test');
  expect(await control.messagesTo('ana@shop.test')).toHaveLength(1);
});

test('refuses a message over 2 MB', async () => {
  const { control, send } = await startWithSender();
  const sending = send('ana@shop.test', { text: 'x'.repeat(2_200_000) });
  await expect(sending).rejects.toMatchObject({ responseCode: 552 });
  expect(await control.messagesTo('ana@shop.test')).toEqual([]);
});

test('no markup from a message becomes part of the pages', async () => {
  const { url, control, send } = await startWithSender();
  const markup = '"><em>Oferta</em>';
  await send('ana@shop.test', { subject: markup, text: markup, html: markup });
  const [message] = await control.messagesTo('ana@shop.test');
  for (const path of ['/', `/messages/${message?.id}`]) {
    const page = await (await fetch(url + path)).text();
    expect(page).toContain('Oferta');
    expect(page).not.toContain('<em>');
  }
});

test('keeps the newest 500 messages', async () => {
  const mailbox = new Mailbox();
  const message = await parseMessage(Buffer.from('Subject: Hola\r\n\r\nHola'), []);
  for (let count = 1; count <= 501; count++) mailbox.add({ ...message, id: String(count) });
  expect(mailbox.messages).toHaveLength(500);
  expect(mailbox.messages.at(-1)?.id).toBe('2');
});
