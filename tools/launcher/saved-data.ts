import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { failureWithLog } from './emulator-log';
import { urlOf, type Profile } from './profile';
import { reportError } from './setup-error';

const SAVE_EVERY_MS = 60_000;

function foldersOf(profile: Profile): { current: string; next: string } {
  return { current: join(profile.folder, 'data'), next: join(profile.folder, 'data-next') };
}

function isComplete(folder: string): boolean {
  return existsSync(join(folder, 'firebase-export-metadata.json'));
}

/** The earlier save goes only once the next is whole, so a crash at any point leaves one. */
async function adoptNextSave(profile: Profile): Promise<void> {
  const { current, next } = foldersOf(profile);
  if (!isComplete(next)) return;
  await rm(current, { recursive: true, force: true });
  await rename(next, current);
}

export async function findSavedData(profile: Profile): Promise<string | undefined> {
  await adoptNextSave(profile);
  const { current } = foldersOf(profile);
  return isComplete(current) ? current : undefined;
}

async function save(profile: Profile): Promise<void> {
  const response = await fetch(`${urlOf(profile, 'hub')}/_admin/export`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ path: foldersOf(profile).next }),
  }).catch(() => undefined);
  if (!response?.ok) {
    throw await failureWithLog(
      profile,
      'The latest changes were not saved; the earlier save stays.',
    );
  }
  await adoptNextSave(profile);
}

/** Saves now and every minute. Returns a function that saves once more and ends the saving. */
export function keepSaving(profile: Profile): () => Promise<void> {
  let latest = Promise.resolve();
  const saveInTurn = (): void => {
    latest = latest.then(() => save(profile)).catch(reportError);
  };
  saveInTurn();
  const timer = setInterval(saveInTurn, SAVE_EVERY_MS);
  return () => {
    clearInterval(timer);
    saveInTurn();
    return latest;
  };
}
