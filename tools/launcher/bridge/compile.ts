import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { jdkTool } from '../machine/java';
import { LOCAL_FOLDER, ROOT } from '../paths';
import { succeeds } from '../processes';
import { SetupError } from '../setup-error';

const SOURCES = ['EmulatorBridge.java', 'StorageRules.java'].map((name) =>
  join(ROOT, 'tools/launcher/bridge', name),
);

/** Where the compiled bridge is kept. The name changes with its sources and with the jar. */
export function bridgeOver(emulatorJar: string): string {
  const hash = createHash('sha256').update(`${emulatorJar}:${statSync(emulatorJar).size}`);
  for (const source of SOURCES) hash.update(readFileSync(source));
  return join(LOCAL_FOLDER, `bridge-${hash.digest('hex').slice(0, 12)}.jar`);
}

export async function compileBridge(jdk: string, emulatorJar: string): Promise<void> {
  const scratch = await mkdtemp(join(LOCAL_FOLDER, 'bridge-'));
  const run = (tool: string, args: string[]): Promise<boolean> =>
    succeeds(jdkTool(jdk, tool), args, { cwd: scratch });
  try {
    const manifest = `Main-Class: EmulatorBridge\nClass-Path: ${pathToFileURL(emulatorJar).href}\n`;
    await writeFile(join(scratch, 'manifest'), manifest);
    const flags = ['--release', '21', '-proc:none', '-nowarn', '-cp', emulatorJar];
    const compiled =
      (await run('javac', [...flags, '-d', 'classes', ...SOURCES])) &&
      (await run('jar', ['cfm', 'bridge.jar', 'manifest', '-C', 'classes', '.']));
    if (!compiled) {
      throw new SetupError(
        `${emulatorJar} is not a Firestore emulator that the bridge supports: set FIRESTORE_EMULATOR_JAR to version 1.19.`,
      );
    }
    await rename(join(scratch, 'bridge.jar'), bridgeOver(emulatorJar));
  } finally {
    await rm(scratch, { recursive: true });
  }
}
