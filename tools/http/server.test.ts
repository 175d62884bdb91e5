import { expect, onTestFinished, test } from 'vitest';
import { commandCaller, commandRoutes } from './commands';
import { serve } from './server';

const commands = { greet: (name = 'nobody') => `Hello, ${name}` };

async function start() {
  const server = await serve(0, commandRoutes(commands));
  onTestFinished(() => server.stop());
  return server.url;
}

test('a remote command gets its arguments, and its defaults for omitted ones', async () => {
  const greet = commandCaller<typeof commands>(await start())('greet');
  expect(await greet('Ana')).toBe('Hello, Ana');
  expect(await greet(undefined)).toBe('Hello, nobody');
});

test.each([
  ['an unknown command', 'other', 'application/json', '[]', 404],
  ['broken JSON', 'greet', 'application/json', '[', 400],
  ['a plain-text post', 'greet', 'text/plain', '[]', 400],
  ['a body over 1 MB', 'greet', 'application/json', ' '.repeat(1024 * 1024 + 1), 413],
])('refuses %s', async (_name, command, type, body, status) => {
  const request = { method: 'POST', headers: { 'content-type': type }, body };
  expect((await fetch(`${await start()}/control/${command}`, request)).status).toBe(status);
});

test('a port in use fails the start', async () => {
  const { port } = new URL(await start());
  await expect(serve(Number(port), [])).rejects.toMatchObject({ code: 'EADDRINUSE' });
});
