import type { Storefront } from '@domain/storefront';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import type { Manifest } from 'vite';
import { bundle, toFile } from './bundle';
import { assemblePage, TEMPLATE } from './page';
import { prerender } from './prerender';
import type { BuiltFile } from './publish';
import { robotsFile } from './robots';
import { withServiceWorker } from './service-worker';
import type { BuildTarget } from './target';
import { WEB_ROOT, webConfig } from './web-config';

const MANIFEST = '.vite/manifest.json';
const PUBLIC_FOLDER = join(WEB_ROOT, 'public');

async function readPublicFiles(): Promise<BuiltFile[]> {
  if (!existsSync(PUBLIC_FOLDER)) return [];
  const entries = await readdir(PUBLIC_FOLDER, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return Promise.all(
    paths.map(async (path) => ({
      path: relative(PUBLIC_FOLDER, path),
      content: await readFile(path),
    })),
  );
}

/** The files that Hosting serves. Pages come last, so none is published before its assets. */
export async function buildWeb(target: BuildTarget, storefront: Storefront): Promise<BuiltFile[]> {
  const [outputs, pages] = await Promise.all([
    bundle(webConfig(target)),
    prerender(target, storefront),
  ]);
  const built = outputs.map(toFile);

  function textOf(file: string): string {
    const found = built.find(({ path }) => path === file);
    if (!found) throw new Error(`The web build has no ${file}.`);
    return Buffer.from(found.content).toString();
  }

  const client = { manifest: JSON.parse(textOf(MANIFEST)) as Manifest, textOf };
  return withServiceWorker([
    ...built.filter(({ path }) => path !== TEMPLATE),
    ...(await readPublicFiles()),
    robotsFile(target.siteUrl),
    ...pages.map((page) => ({ path: page.file, content: assemblePage(page, client) })),
  ]);
}
