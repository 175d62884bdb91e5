import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { BINARIES } from './paths';
import { succeeds } from './processes';
import { PROFILES } from './profile';

export interface Tally {
  passed: number;
  failed: number;
}

export interface Step {
  title: string;
  run: (signal: AbortSignal) => Promise<Tally>;
}

const REPORT_FILE = join(PROFILES.test.folder, 'report.json');

/** A runner can fail with no failed test, as when a file does not load. That counts as one. */
function tallyOf(succeeded: boolean, reported: Tally = { passed: 0, failed: 0 }): Tally {
  return { passed: reported.passed, failed: Math.max(reported.failed, succeeded ? 0 : 1) };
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
      return succeeded ? { passed: 1, failed: 0 } : { passed: 0, failed: 1 };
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
      const report = await takeReport<{ numPassedTests: number; numFailedTests: number }>();
      return tallyOf(
        succeeded,
        report && { passed: report.numPassedTests, failed: report.numFailedTests },
      );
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
      const report = await takeReport<{ stats: { expected: number; unexpected: number } }>();
      return tallyOf(
        succeeded,
        report && { passed: report.stats.expected, failed: report.stats.unexpected },
      );
    },
  };
}
