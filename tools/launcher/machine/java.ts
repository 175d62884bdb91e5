import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LOCAL_FOLDER } from '../paths';
import { SetupError } from '../setup-error';
import {
  executableIn,
  findOrInstall,
  installationOf,
  installWith,
  installWithApt,
} from './programs';

const OLDEST_VERSION = 21;
const CONDA_PREFIX = join(LOCAL_FOLDER, 'jdk');
const CONDA_PACKAGE = ['--override-channels', '-c', 'conda-forge', `openjdk>=${OLDEST_VERSION}`];

export function jdkTool(home: string, name: string): string {
  return executableIn(join(home, 'bin'), name);
}

function foldersIn(parent: string): string[] {
  return existsSync(parent) ? readdirSync(parent).map((name) => join(parent, name)) : [];
}

function candidateHomes(): string[] {
  const onPath = installationOf('java');
  return [
    process.env.JAVA_HOME,
    onPath,
    ...(onPath ? foldersIn(dirname(onPath)) : []),
    ...foldersIn('/usr/lib/jvm'),
    ...foldersIn('/Library/Java/JavaVirtualMachines').map((jdk) => join(jdk, 'Contents/Home')),
    '/opt/homebrew/opt/openjdk',
    '/usr/local/opt/openjdk',
    join(CONDA_PREFIX, 'lib/jvm'),
  ].filter((home) => home !== undefined);
}

function isRecentJdk(home: string): boolean {
  if (!existsSync(jdkTool(home, 'javac'))) return false;
  const { stdout } = spawnSync(jdkTool(home, 'java'), ['--version'], { encoding: 'utf8' });
  return Number(/\d+/.exec(stdout)?.[0]) >= OLDEST_VERSION;
}

/** The home folder of a JDK that can run the emulators and compile the bridge. */
export async function ensureJdk(): Promise<string> {
  const home = await findOrInstall('Java', () => candidateHomes().find(isRecentJdk), [
    installWithApt(`openjdk-${OLDEST_VERSION}-jdk-headless`),
    installWith('brew', 'install', 'openjdk'),
    installWith('micromamba', 'create', '--yes', '--prefix', CONDA_PREFIX, ...CONDA_PACKAGE),
  ]);
  if (home) return home;
  throw new SetupError(
    `The emulators need JDK ${OLDEST_VERSION} or newer: install one from https://adoptium.net and set JAVA_HOME to it.`,
  );
}
