import '../support/stack';
import type { CallableName } from '@domain/callables';
import { format } from 'node:util';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { auth } from '../../functions/src/platform/auth';
import { createProduct } from '../support/catalog';
import { credentialsOf, runHandler } from '../support/in-process';
import { inbox, mailedCode } from '../support/mail';
import { fillCartToPay, mercadoPago, scopeOf } from '../support/payments';
import { createCustomer } from '../support/people';
import { uniqueEmail } from '../support/unique';

// The logger keeps the console that it finds on loading.
const printed = vi.hoisted(() => {
  const calls: unknown[][] = [];
  for (const level of ['debug', 'info', 'log', 'warn', 'error'] as const) {
    console[level] = (...parts) => calls.push(parts);
  }
  return calls;
});

const password = 'clave-que-no-se-anota';
const lines = () => printed.map((parts) => format(...parts));
const entries = () => lines().map((line) => JSON.parse(line));
const outcomesOf = (name: CallableName) =>
  entries().flatMap(({ callable, outcome }) => (callable === name ? [outcome] : []));

function expectUnlogged(...secrets: string[]) {
  for (const secret of secrets) expect(lines().join('\n')).not.toContain(secret);
}

beforeEach(() => void printed.splice(0));
afterEach(() => void vi.unstubAllEnvs());

test('registering logs one line a call, and a crash logs no more than its stack', async () => {
  const input = { email: uniqueEmail(), password, profile: 'PETSHOP' };
  await runHandler('register', input);
  expect(entries()).toEqual([
    {
      severity: 'INFO',
      message: 'register: ok',
      callable: 'register',
      uid: null,
      outcome: 'ok',
      milliseconds: expect.any(Number),
    },
  ]);

  await runHandler('register', input);
  await runHandler('register', { ...input, password: [password] });
  const crash = Object.assign(new Error('Auth is down', { cause: input }), { request: input });
  vi.spyOn(auth, 'createUser').mockRejectedValueOnce(crash);
  const { error } = await runHandler('register', input);

  expect(outcomesOf('register')).toEqual(['ok', 'email-taken', 'invalid-argument', 'internal']);
  expect(entries().at(-1)).toMatchObject({ severity: 'ERROR', message: crash.stack });
  expect(format(error)).not.toContain(password);
  expectUnlogged(password, input.email);
});

test('a password reset logs no code, ticket or password, even when mail fails', async () => {
  const { email } = await createCustomer();
  const request = { email, purpose: 'recover' };
  await runHandler('sendCode', request);
  const code = await mailedCode(email);
  const { result } = await runHandler('verifyCode', { email, code });
  const { ticket } = result as { ticket: string };
  await runHandler('setPassword', { email, ticket, password });

  await inbox.refuseMailTo(email);
  const server = process.env.SMTP_URL!.replace('//', '//shop:smtp-secret@');
  for (const url of [server, 'smtp://shop:smtp-secret@']) {
    vi.stubEnv('SMTP_URL', url);
    await runHandler('sendCode', request);
  }
  await inbox.acceptMailTo(email);

  expect(outcomesOf('sendCode')).toEqual(['ok', 'not-sent', 'not-sent']);
  expect(outcomesOf('setPassword')).toEqual(['ok']);
  expectUnlogged(code, ticket, password, 'smtp-secret');
});

test('a payment logs no token or address, even when Mercado Pago fails', async () => {
  const [buyer, product] = await Promise.all([createCustomer(), createProduct()]);
  const caller = { credentials: await credentialsOf(buyer) };
  const input = await fillCartToPay(buyer, [[product, 1]]);
  await mercadoPago.failApi(scopeOf(buyer), { answer: 500 });
  await runHandler('placeOrder', input, caller);
  await mercadoPago.clearFaults(scopeOf(buyer));
  const { result } = await runHandler('placeOrder', input, caller);
  const { orderId } = result as { orderId: string };
  await runHandler('confirmPayment', { orderId, paymentId: null }, caller);

  expect(outcomesOf('placeOrder')).toEqual(['payments-down', 'ok']);
  expect(entries().at(-1)).toMatchObject({ callable: 'confirmPayment', uid: buyer.id });
  expectUnlogged(process.env.MERCADO_PAGO_ACCESS_TOKEN!, buyer.token, buyer.email, 'San Martín');
});
