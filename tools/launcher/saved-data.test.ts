import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { publish } from '../build/publish';
import { PROFILES } from './profile';
import { findSavedData } from './saved-data';

const METADATA = 'firebase-export-metadata.json';

test.each([
  ['nothing on a first run', {}, undefined],
  ['the save of a clean stop', { [`data/${METADATA}`]: 'old' }, 'old'],
  [
    'the earlier save when the next was cut short',
    { [`data/${METADATA}`]: 'old', 'data-next/accounts.json': 'half' },
    'old',
  ],
  [
    'the next save when it was whole but not yet in place',
    { [`data/${METADATA}`]: 'old', [`data-next/${METADATA}`]: 'new' },
    'new',
  ],
])('a start finds %s', async (_case, contents: Record<string, string>, expected) => {
  const folder = await mkdtemp(join(tmpdir(), 'saved-data-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const files = Object.entries(contents).map(([path, content]) => ({ path, content }));
  await publish(files, folder);

  const saved = await findSavedData({ ...PROFILES.demo, folder });

  expect(saved && (await readFile(join(saved, METADATA), 'utf8'))).toBe(expected);
});
