import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = resolve(fileURLToPath(import.meta.url), '../../..');

/** Everything the commands generate lives here, outside version control. */
export const LOCAL_FOLDER = join(ROOT, '.local');

export const BINARIES = {
  firebase: join(ROOT, 'node_modules/firebase-tools/lib/bin/firebase.js'),
  playwright: join(ROOT, 'node_modules/@playwright/test/cli.js'),
  vitest: join(ROOT, 'node_modules/vitest/vitest.mjs'),
};
