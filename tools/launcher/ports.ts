import { createServer, type Server } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { HOST, type Profile } from './profile';
import { SetupError } from './setup-error';

const LOCK_PATIENCE_MS = 300_000;

function occupy(port: number): Promise<Server | undefined> {
  return new Promise((resolve) => {
    const server = createServer((socket) => socket.destroy());
    server.once('error', () => resolve(undefined));
    server.listen(port, HOST, () => resolve(server));
  });
}

function release(server: Server): Promise<void> {
  return new Promise((resolve) => server.close(() => resolve()));
}

function busyPort(port: number, purpose: string): SetupError {
  return new SetupError(
    `Port ${port} (${purpose}) is busy: stop the shop that is already running, or the program that "lsof -i :${port}" names.`,
  );
}

export async function isPortFree(port: number): Promise<boolean> {
  const server = await occupy(port);
  if (server) await release(server);
  return server !== undefined;
}

export async function requireFreePorts(profile: Profile): Promise<void> {
  for (const [service, port] of Object.entries(profile.ports)) {
    if (!(await isPortFree(port))) throw busyPort(port, `${profile.name} ${service}`);
  }
}

/** A port makes a lock that cannot go stale: the system frees it when its holder dies. */
export async function withPortLock(port: number, work: () => Promise<void>): Promise<void> {
  const deadline = Date.now() + LOCK_PATIENCE_MS;
  let lock: Server | undefined;
  while (!(lock = await occupy(port))) {
    if (Date.now() > deadline) throw busyPort(port, 'build lock');
    await delay(100);
  }
  try {
    await work();
  } finally {
    await release(lock);
  }
}
