import { mkdtemp, readdir, readFile, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { publish } from './publish';

test('a second build replaces what changed, and touches nothing else', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'publish-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const buildOf = (version: string) => [
    { path: `assets/${version}.js`, content: version },
    { path: 'robots.txt', content: 'the same' },
    { path: 'index.html', content: version },
  ];
  await publish(buildOf('first'), folder);
  const before = await stat(join(folder, 'robots.txt'));

  await publish(buildOf('second'), folder);

  expect(await readFile(join(folder, 'index.html'), 'utf8')).toBe('second');
  expect((await readdir(join(folder, 'assets'))).sort()).toEqual(['first.js', 'second.js']);
  expect((await stat(join(folder, 'robots.txt'))).ino).toBe(before.ino);
});
