import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { succeeds } from '../processes';

export function executableIn(folder: string, name: string): string {
  return join(folder, process.platform === 'win32' ? `${name}.exe` : name);
}

export function findOnPath(name: string): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => executableIn(folder, name)).find(existsSync);
}

/** The folder that holds a program's `bin`, past any symbolic links. */
export function installationOf(name: string): string | undefined {
  const program = findOnPath(name);
  return program && join(realpathSync(program), '../..');
}

/** A way to install something. Resolves to false where its package manager is absent or fails. */
type Installer = () => Promise<boolean>;

export function installWith(manager: string, ...args: string[]): Installer {
  return () => succeeds(manager, args, { stdio: 'ignore' });
}

export function installWithApt(name: string): Installer {
  // `sudo -n` refuses rather than stopping to ask for a password.
  const apt = (...args: string[]): Promise<boolean> =>
    process.getuid?.() === 0
      ? installWith('apt-get', ...args)()
      : installWith('sudo', '-n', 'apt-get', ...args)();
  return async () => (await apt('update')) && apt('install', '--yes', name);
}

export async function findOrInstall(
  label: string,
  find: () => string | undefined,
  installers: Installer[],
): Promise<string | undefined> {
  const present = find();
  if (present) return present;
  console.log(`Installing ${label}…`);
  for (const install of installers) {
    const installed = (await install()) && find();
    if (installed) return installed;
  }
  return undefined;
}
