import { spawn, type SpawnOptions } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from './paths';
import { SetupError } from './setup-error';

/** Runs a program to its end, by default on this terminal, and tells whether it succeeded. */
export function succeeds(
  command: string,
  args: string[],
  options: SpawnOptions = {},
): Promise<boolean> {
  return new Promise((resolve) => {
    const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
    child.once('error', () => {
      // An aborted child is still winding down, and reports its own exit.
      if (child.pid === undefined) resolve(false);
    });
    child.once('exit', (code) => resolve(code === 0));
  });
}

/**
 * Runs a launcher command in a process of its own. Building and seeding need that: Vite and
 * firebase-admin both keep process-wide state that must not outlive the job.
 */
export async function runCommand(args: string[], signal?: AbortSignal): Promise<void> {
  const main = join(ROOT, 'tools/launcher/main.ts');
  if (await succeeds(process.execPath, ['--import', 'tsx', main, ...args], { signal })) return;
  throw new SetupError(`The step "${args.join(' ')}" failed; its output is above.`);
}
