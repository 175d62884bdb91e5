import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../../demo/accounts';
import { watchForInterruption, whenAborted } from '../interruption';
import { PROFILES, urlOf, type Profile } from '../profile';
import { startStack } from '../stack';

function printWelcome(profile: Profile, url: string): void {
  const width = Math.max(...DEMO_ACCOUNTS.map(({ email }) => email.length));
  const accounts = DEMO_ACCOUNTS.map(({ email, label }) => `  ${email.padEnd(width)}  ${label}`);
  console.log(`\nThe shop is ready at ${url}\n`);
  console.log(`Demo accounts, all with the password ${DEMO_PASSWORD}:\n${accounts.join('\n')}\n`);
  console.log(`The mail that the shop sends arrives at ${urlOf(profile, 'inbox')}`);
  console.log('Press Ctrl-C to stop.');
}

/** Serves a profile until interrupted. `open` runs once it is up and gives the address to show. */
async function serve(
  profile: Profile,
  open: () => Promise<string> | string = () => urlOf(profile, 'hosting'),
): Promise<void> {
  const signal = watchForInterruption();
  console.log('Starting the shop…');
  const keepData = profile === PROFILES.demo;
  const stack = await startStack(profile, { keepData, signal }).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!stack) return;
  try {
    printWelcome(profile, await open());
    const crash = await Promise.race([whenAborted(signal), stack.crashed]);
    if (crash) throw crash;
    console.log(keepData ? '\nSaving the data and stopping…' : '\nStopping…');
  } finally {
    await stack.stop();
  }
}

export function start(): Promise<void> {
  return serve(PROFILES.demo);
}

export async function dev(): Promise<void> {
  const { startHotReload } = await import('../hot-reload');
  await serve(PROFILES.demo, () => startHotReload(PROFILES.demo));
}

export function serveTests(): Promise<void> {
  return serve(PROFILES.test);
}
