import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { publish, type BuiltFile } from './publish';

export const NODE_ENTRY = 'index.js';

/** Imports a build made for Node. Node caches modules, so this works once per folder and process. */
export async function loadBuild(files: BuiltFile[], folder: string): Promise<unknown> {
  await rm(folder, { recursive: true, force: true });
  await publish(files, folder);
  return import(pathToFileURL(join(folder, NODE_ENTRY)).href);
}
