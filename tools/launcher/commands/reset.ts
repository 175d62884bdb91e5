import { rm } from 'node:fs/promises';
import { requireFreePorts } from '../ports';
import { PROFILES } from '../profile';

export async function reset(): Promise<void> {
  // A running shop would save its data straight back.
  await requireFreePorts(PROFILES.demo);
  await rm(PROFILES.demo.folder, { recursive: true, force: true });
  console.log('The demo data is gone. "npm start" creates a new demo shop.');
}
