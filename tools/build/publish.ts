import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

export interface BuiltFile {
  path: string;
  content: string | Uint8Array;
}

async function replaceIfChanged(path: string, content: BuiltFile['content']): Promise<boolean> {
  const current = await readFile(path).catch(() => undefined);
  if (current?.equals(Buffer.from(content))) return false;
  const draft = join(dirname(path), `.${basename(path)}.draft`);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, content);
  await rename(draft, path);
  return true;
}

/**
 * Writes files in order into a folder that may be in use, and tells whether any changed. Each
 * appears whole, and none is removed: open tabs still ask for the chunks of earlier builds.
 */
export async function publish(files: BuiltFile[], folder: string): Promise<boolean> {
  let changed = false;
  for (const { path, content } of files) {
    if (await replaceIfChanged(join(folder, path), content)) changed = true;
  }
  return changed;
}
