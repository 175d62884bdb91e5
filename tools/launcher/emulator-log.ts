import { readFile, stat } from 'node:fs/promises';
import { setTimeout as delay } from 'node:timers/promises';
import type { Profile } from './profile';
import { SetupError } from './setup-error';

const PATIENCE_MS = 240_000;
const TAIL_LINES = 25;
const FUNCTIONS_FAILED = 'Failed to load function definition';

export const EMULATORS_READY = 'All emulators ready';
export const FUNCTIONS_LOADED = 'Loaded functions definitions';

export async function logLength(profile: Profile): Promise<number> {
  return (await stat(profile.logFile)).size;
}

export async function failureWithLog(profile: Profile, problem: string): Promise<SetupError> {
  const lines = (await readFile(profile.logFile, 'utf8')).trimEnd().split('\n');
  const tail = lines.slice(-TAIL_LINES).join('\n');
  return new SetupError(`${tail}\n\n${problem} The whole log is in ${profile.logFile}.`);
}

/** The Firebase CLI tells of its progress in the log and nowhere else. */
export async function waitForLog(
  profile: Profile,
  expected: string,
  { from = 0, giveUp = () => false }: { from?: number; giveUp?: () => boolean },
): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (Date.now() < deadline && !giveUp()) {
    const news = (await readFile(profile.logFile)).subarray(from);
    if (news.includes(FUNCTIONS_FAILED)) {
      throw await failureWithLog(profile, 'The functions failed to load.');
    }
    if (news.includes(expected)) return;
    await delay(100);
  }
  throw await failureWithLog(profile, 'The emulators did not get ready.');
}
