import type { Browser, CDPSession, Locator, Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { transformWithOxc } from 'vite';
import { DEMO_PASSWORD } from '../demo/accounts';
import { PROFILES, urlOf } from '../launcher/profile';
import { startNetwork, type Network } from './network';
import type { Probe } from './probe';

const CPU_SLOWDOWN = 4;
const FINGER_DOWN = 80;

export interface Phone {
  page: Page;
  devTools: CDPSession;
  network: Network;
  throttle: (on: boolean) => Promise<void>;
  probe: () => Promise<Probe>;
  /** As a finger does. Playwright's own tap runs checks in the page while it is being timed. */
  tap: (target: Locator) => Promise<void>;
  /** Waits until the link has carried nothing for this long. */
  quiet: (milliseconds?: number) => Promise<void>;
}

async function probeScript(): Promise<string> {
  const file = join(import.meta.dirname, 'probe.ts');
  const { code } = await transformWithOxc(await readFile(file, 'utf8'), file);
  // An init script cannot be a module.
  return code.replace('export {};', '');
}

/** Lends a phone that has never visited the shop. */
export async function withPhone<T>(
  browser: Browser,
  work: (phone: Phone) => Promise<T>,
): Promise<T> {
  const network = await startNetwork();
  const context = await browser.newContext({
    baseURL: urlOf(PROFILES.bench, 'hosting'),
    proxy: { server: network.proxyUrl },
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    locale: 'es-AR',
  });
  context.setDefaultTimeout(120_000);
  await context.addInitScript(await probeScript());
  const page = await context.newPage();
  const devTools = await context.newCDPSession(page);

  async function throttle(on: boolean): Promise<void> {
    network.throttled = on;
    await devTools.send('Emulation.setCPUThrottlingRate', { rate: on ? CPU_SLOWDOWN : 1 });
  }

  async function quiet(milliseconds = 1000): Promise<void> {
    while (performance.now() - network.busyAt < milliseconds) await delay(50);
  }

  async function tap(target: Locator): Promise<void> {
    await target.scrollIntoViewIfNeeded();
    const box = await target.boundingBox();
    if (!box) throw new Error(`Nothing to tap at ${String(target)}`);
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await delay(FINGER_DOWN);
    await devTools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  const probe = (): Promise<Probe> => page.evaluate<Probe>('probe');
  try {
    await throttle(true);
    return await work({ page, devTools, network, throttle, probe, tap, quiet });
  } finally {
    await context.close();
    await network.close();
  }
}

/** Signs in and leaves the phone as an earlier visit would: scripts, catalogue and app all stored. */
export async function visitOnce(phone: Phone, account: string, path = '/shop'): Promise<void> {
  const { page, throttle, quiet } = phone;
  await throttle(false);
  await page.goto('/login');
  await page.getByLabel('Correo electrónico', { exact: true }).fill(`${account}@demo.test`);
  await page.getByLabel('Contraseña', { exact: true }).fill(DEMO_PASSWORD);
  await page.getByRole('button', { name: 'Iniciar sesión', exact: true }).click();
  await page.waitForURL(/dashboard/);
  await page.goto(path);
  await page.evaluate('navigator.serviceWorker.ready.then(() => true)');
  await quiet();
  await throttle(true);
}
