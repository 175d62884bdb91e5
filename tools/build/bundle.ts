import { build, mergeConfig, type Rolldown, type UserConfig } from 'vite';
import { SetupError } from '../launcher/setup-error';
import type { BuiltFile } from './publish';

export type Output = Rolldown.OutputChunk | Rolldown.OutputAsset;

/** Runs a Vite build in memory. */
export async function bundle(config: UserConfig): Promise<Output[]> {
  const inMemory = mergeConfig(config, { configFile: false, build: { write: false } });
  const result = await build(inMemory).catch((error: unknown) => {
    // The message points at the faulty source; the stack would only point into the bundler.
    throw error instanceof Error ? new SetupError(error.message) : error;
  });
  return (result as Rolldown.RolldownOutput).output;
}

export function toFile(output: Output): BuiltFile {
  return { path: output.fileName, content: output.type === 'chunk' ? output.code : output.source };
}
