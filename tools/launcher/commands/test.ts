import { rm } from 'node:fs/promises';
import { watchForInterruption } from '../interruption';
import { ensureChromium } from '../machine/chromium';
import { requireFreePorts } from '../ports';
import { PROFILES } from '../profile';
import { reportError, SetupError } from '../setup-error';
import { startStack } from '../stack';
import { playwrightStep, scriptStep, vitestStep, type Step } from '../test-steps';

const WITHOUT_EMULATORS = [
  scriptStep('Formatting', 'format:check'),
  scriptStep('Lint', 'lint'),
  scriptStep('Types', 'typecheck'),
  vitestStep('Unit tests', ['unit']),
];

const ON_EMULATORS = [
  vitestStep('Build, rules and functions', ['build', 'rules', 'functions']),
  playwrightStep('Journeys', 'journeys'),
  vitestStep('Tests that run alone', ['serial'], ['--passWithNoTests']),
  playwrightStep('Journeys that run alone', 'serial', ['--pass-with-no-tests']),
];

/** Runs every step, even after a failure, so that one run shows all that is wrong. */
export async function test(): Promise<void> {
  await requireFreePorts(PROFILES.test);
  await ensureChromium();
  await rm(PROFILES.test.folder, { recursive: true, force: true });

  const signal = watchForInterruption();
  let passed = 0;
  const failures: string[] = [];
  async function runSteps(steps: Step[]): Promise<void> {
    for (const { title, run } of steps) {
      if (signal.aborted) throw new SetupError('Interrupted.');
      console.log(`\n── ${title}`);
      const tally = await run(signal);
      passed += tally.passed;
      failures.push(...tally.failures.map((failure) => `${title}: ${failure}`));
    }
  }

  try {
    await runSteps(WITHOUT_EMULATORS);
    console.log('\n── Starting the test shop');
    const stack = await startStack(PROFILES.test, { signal });
    void stack.crashed.then(reportError);
    await runSteps(ON_EMULATORS).finally(stack.stop);
  } catch (error) {
    reportError(error);
    failures.push('The run did not finish');
  }

  // Repeated here, because a CI service may keep only the end of the output.
  console.log();
  for (const failure of failures) console.log(`Failed: ${failure}`);
  console.log(`${passed} passed, ${failures.length} failed`);
  if (failures.length > 0) process.exitCode = 1;
}
