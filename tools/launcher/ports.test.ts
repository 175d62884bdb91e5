import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect, test } from 'vitest';
import { isPortFree, requireFreePorts, withPortLock } from './ports';
import { HOST, PROFILES } from './profile';

async function listenAnywhere() {
  const server = createServer().listen(0, HOST);
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  return { port, close: () => once(server.close(), 'close') };
}

test('no two profiles or services share a port', () => {
  const ports = Object.values(PROFILES).flatMap((profile) => [
    ...Object.values(profile.ports),
    profile.buildLockPort,
  ]);
  expect(new Set(ports).size).toBe(ports.length);
});

test('a busy port is named in one line, with its fix', async () => {
  const { port, close } = await listenAnywhere();
  const profile = { ...PROFILES.bench, ports: { ...PROFILES.bench.ports, hosting: port } };

  await expect(requireFreePorts(profile)).rejects.toThrow(
    new RegExp(`^Port ${port} \\(bench hosting\\) is busy: stop .*$`),
  );
  await close();
});

test('a lock is held during the work and freed when the work fails', async () => {
  const { port, close } = await listenAnywhere();
  await close();

  const failing = withPortLock(port, async () => {
    throw new Error(`free during the work: ${await isPortFree(port)}`);
  });

  await expect(failing).rejects.toThrow('free during the work: false');
  expect(await isPortFree(port)).toBe(true);
});
