import { relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter';
import type { JsonTestResults } from 'vitest/reporters';
import { ROOT } from './paths';

export interface Tally {
  passed: number;
  /** Each failed test's name, with the start of its error. */
  failures: string[];
}

const ERROR_LINES = 12;

function failure(name: string, error = ''): string {
  const lines = stripVTControlCharacters(error).split('\n').filter(Boolean).slice(0, ERROR_LINES);
  return [name, ...lines.map((line) => `    ${line}`)].join('\n');
}

export function vitestTally({ numPassedTests, testResults }: JsonTestResults): Tally {
  const failures = testResults.flatMap(({ name, message, assertionResults }) => {
    const file = relative(ROOT, name);
    const failedTests = assertionResults
      .filter(({ status }) => status === 'failed')
      .map(({ fullName, failureMessages }) =>
        failure(`${file} › ${fullName}`, failureMessages?.[0]),
      );
    // A file has a message of its own when it did not load, or a hook threw.
    return message ? [failure(file, message), ...failedTests] : failedTests;
  });
  return { passed: numPassedTests, failures };
}

function failuresIn({ specs, suites = [] }: JSONReportSuite): string[] {
  const own = specs
    .filter(({ ok }) => !ok)
    .map(({ file, title, tests }) =>
      failure(`${file} › ${title}`, tests[0]?.results[0]?.error?.message),
    );
  return [...own, ...suites.flatMap(failuresIn)];
}

export function playwrightTally({ stats, suites }: JSONReport): Tally {
  return { passed: stats.expected, failures: suites.flatMap(failuresIn) };
}
