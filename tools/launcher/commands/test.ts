import { rm } from 'node:fs/promises';
import { watchForInterruption } from '../interruption';
import { ensureChromium } from '../machine/chromium';
import { requireFreePorts } from '../ports';
import { PROFILES } from '../profile';
import { reportError, SetupError } from '../setup-error';
import { startStack } from '../stack';
import { playwrightStep, scriptStep, vitestStep, type Step, type Tally } from '../test-steps';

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
  const results: (Tally & { title: string })[] = [];
  async function runSteps(steps: Step[]): Promise<void> {
    for (const { title, run } of steps) {
      if (signal.aborted) throw new SetupError('Interrupted.');
      console.log(`\n── ${title}`);
      results.push({ title, ...(await run(signal)) });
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
    results.push({ title: 'The run did not finish', passed: 0, failed: 1 });
  }

  const failures = results.filter(({ failed }) => failed > 0);
  const total = (key: keyof Tally): number => results.reduce((sum, step) => sum + step[key], 0);
  console.log();
  for (const { title } of failures) console.log(`Failed: ${title}`);
  console.log(`${total('passed')} passed, ${total('failed')} failed`);
  if (failures.length > 0) process.exitCode = 1;
}
