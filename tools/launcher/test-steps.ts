import type { JSONReport } from '@playwright/test/reporter';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { JsonTestResults } from 'vitest/reporters';
import { BINARIES } from './paths';
import { succeeds } from './processes';
import { PROFILES } from './profile';
import { playwrightTally, vitestTally, type Tally } from './test-reports';

export interface Step {
  title: string;
  run: (signal: AbortSignal) => Promise<Tally>;
}

const REPORT_FILE = join(PROFILES.test.folder, 'report.json');

/** A runner can fail with no failed test, as on an unhandled error. That counts as one. */
function tallyOf(succeeded: boolean, reported: Tally = { passed: 0, failures: [] }): Tally {
  if (succeeded || reported.failures.length > 0) return reported;
  return { ...reported, failures: ['see its output above'] };
}

async function takeReport<Report>(): Promise<Report | undefined> {
  const text = await readFile(REPORT_FILE, 'utf8').catch(() => undefined);
  await rm(REPORT_FILE, { force: true });
  return text === undefined ? undefined : (JSON.parse(text) as Report);
}

/** An npm script that passes or fails as a whole. */
export function scriptStep(title: string, script: string): Step {
  return {
    title,
    async run(signal) {
      const succeeded = await succeeds(`npm run --silent ${script}`, [], { shell: true, signal });
      return tallyOf(succeeded, { passed: succeeded ? 1 : 0, failures: [] });
    },
  };
}

export function vitestStep(title: string, projects: string[], flags: string[] = []): Step {
  const args = [
    BINARIES.vitest,
    'run',
    ...projects.map((project) => `--project=${project}`),
    ...flags,
    '--allowOnly=false',
    '--reporter=default',
    '--reporter=json',
    `--outputFile.json=${REPORT_FILE}`,
  ];
  return {
    title,
    async run(signal) {
      const succeeded = await succeeds(process.execPath, args, { signal });
      const report = await takeReport<JsonTestResults>();
      return tallyOf(succeeded, report && vitestTally(report));
    },
  };
}

export function playwrightStep(title: string, project: string, flags: string[] = []): Step {
  const args = [BINARIES.playwright, 'test', `--project=${project}`, '--reporter=list,json'];
  return {
    title,
    async run(signal) {
      const env = { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT_FILE };
      // Playwright closes its browsers on SIGINT only.
      const options = { env, signal, killSignal: 'SIGINT' } as const;
      const succeeded = await succeeds(process.execPath, [...args, ...flags], options);
      const report = await takeReport<JSONReport>();
      return tallyOf(succeeded, report && playwrightTally(report));
    },
  };
}
