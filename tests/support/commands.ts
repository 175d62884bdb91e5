import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { ROOT } from '../../tools/launcher/paths';

interface Options {
  cwd?: string;
  input?: string;
  env?: Record<string, string>;
}

/** Runs a program to its end. `output` is all that it printed. */
export function run(program: string, args: string[], { cwd = ROOT, input, env }: Options = {}) {
  return new Promise<{ ok: boolean; stdout: string; output: string }>((resolve) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 24 };
    execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ ok: !error, stdout, output: stdout + stderr }),
    ).stdin!.end(input);
  });
}

export const runScript = (script: string, args: string[], options?: Options) =>
  run('npm', ['run', '--silent', script, '--', ...args], options);

/** Outside the checkout, and removed after the test. */
export async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'shop-scratch-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}
