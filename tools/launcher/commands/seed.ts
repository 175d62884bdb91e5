import { pointAtEmulators } from '../emulator-variables';
import { profileNamed } from '../profile';

export async function seed([profileName]: string[]): Promise<void> {
  console.log('Filling the demo shop…');
  pointAtEmulators(profileNamed(profileName));
  // Imported late, because firebase-admin reads the emulator variables as it starts.
  const { seedDemoShop } = await import('../../demo/seed');
  await seedDemoShop();
}
