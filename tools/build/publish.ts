import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

export interface BuiltFile {
  path: string;
  content: string | Uint8Array;
}

/** The files that a folder lacks, or holds with other content. */
export async function changedAmong(files: BuiltFile[], folder: string): Promise<BuiltFile[]> {
  const current = await Promise.all(
    files.map(({ path }) => readFile(join(folder, path)).catch(() => undefined)),
  );
  return files.filter(({ content }, index) => !current[index]?.equals(Buffer.from(content)));
}

/**
 * Writes what has changed, in order, into a folder that may be in use. Each file appears whole,
 * and none is removed: open tabs still ask for the chunks of earlier builds.
 */
export async function publish(files: BuiltFile[], folder: string): Promise<void> {
  for (const { path, content } of await changedAmong(files, folder)) {
    const destination = join(folder, path);
    const draft = join(dirname(destination), `.${basename(destination)}.draft`);
    await mkdir(dirname(destination), { recursive: true });
    await writeFile(draft, content);
    await rename(draft, destination);
  }
}
