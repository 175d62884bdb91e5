import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import { sizeRefusal } from '@domain/price-lists/open/limits';
import { openPriceList } from '@domain/price-lists/open/open';
import { readPriceList } from '@domain/price-lists/read/read';

const USAGE = `Usage: npm run -s price-list -- FILE [--answer ID=VALUE]...

Prints a price list (.xlsx, .csv, .tsv or .txt) as JSON, with amounts in centavos.

  --answer ID=VALUE  answer one of the "questions" with the value of one of its choices`;

function parseAnswer(flag: string): [string, string] {
  const [, id, value] = /^([^=]+)=(.+)$/.exec(flag) ?? [];
  if (!id || !value) throw new Error(`--answer takes ID=VALUE, not "${flag}".`);
  return [id, value];
}

async function load(path: string): Promise<Uint8Array> {
  const stats = await stat(path).catch(() => null);
  if (!stats || stats.isDirectory()) throw new Error(`There is no file at ${path}.`);
  const refusal = sizeRefusal(stats.size);
  if (refusal) throw new Error(refusal);
  return readFile(path);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { answer: { type: 'string', multiple: true }, help: { type: 'boolean', short: 'h' } },
  });
  if (values.help) return console.log(USAGE);
  const [path, ...others] = positionals;
  if (!path || others.length > 0) throw new Error(USAGE);
  const answers = Object.fromEntries((values.answer ?? []).map(parseAnswer));

  const opened = openPriceList(await load(path));
  if (!opened.ok) throw new Error(opened.message);
  const { rows, problems, notes, questions } = readPriceList(opened.sheets, { answers });
  console.log(JSON.stringify({ rows, problems, notes, questions }, null, 2));
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
