import { join } from 'node:path';
import { buildFunctions } from '../../build/functions';
import { publish } from '../../build/publish';
import { targetOf } from '../../build/target';
import { buildWeb } from '../../build/web';
import { FUNCTIONS_LOADED, logLength, waitForLog } from '../emulator-log';
import { isPortFree, withPortLock } from '../ports';
import { profileNamed } from '../profile';
import { SetupError } from '../setup-error';

/** Builds `functions`, `web` or, by default, both, and puts them in a profile's folder. */
export async function build([profileName, only]: string[]): Promise<void> {
  if (only !== undefined && only !== 'functions' && only !== 'web') {
    throw new SetupError(`Unknown part "${only}": use functions, web, or nothing for both.`);
  }
  const profile = profileNamed(profileName);
  const target = targetOf(profile);
  const isRunning = !(await isPortFree(profile.ports.functions));
  if (only !== 'functions' && !isRunning) {
    throw new SetupError(
      `The ${profile.name} shop is not running: start it first (for tests, "npm run test:serve").`,
    );
  }

  process.env.NODE_ENV = 'production';
  await withPortLock(profile.buildLockPort, async () => {
    // Nothing is published until everything has built, so a failure leaves the shop as it was.
    const [functions, web] = await Promise.all([
      only === 'web' ? [] : buildFunctions(target),
      only === 'functions' ? [] : buildWeb(target),
    ]);
    const from = isRunning ? await logLength(profile) : 0;
    const functionsChanged = await publish(functions, join(profile.folder, 'functions'));
    await publish(web, join(profile.folder, 'web'));
    if (isRunning && functionsChanged) await waitForLog(profile, FUNCTIONS_LOADED, { from });
  });
}
