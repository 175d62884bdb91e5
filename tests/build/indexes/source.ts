import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../../tools/launcher/paths';

/** The text of every source file under these folders, by its path from the root. */
export function sourcesIn(...folders: string[]) {
  return folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /(?<!\.test)\.tsx?$/.test(name))
      .map((name) => ({
        file: `${folder}/${name}`,
        text: readFileSync(join(ROOT, folder, name), 'utf8'),
      })),
  );
}

const unquoted = (argument = '') => argument.trim().replaceAll("'", '');

/**
 * Each piece of a query that a file writes: `state in`, `by createdAt desc`, `sum total`,
 * `limitToLast`, or the name of a helper that adds pieces of its own.
 */
export function clausesIn(text: string, helpers: string[]) {
  const all = (pattern: RegExp) => [...text.matchAll(pattern)];
  return [
    ...all(/\bwhere\(([^,]+),([^,]+),/g).map(
      ([, field, op]) => `${unquoted(field)} ${unquoted(op)}`,
    ),
    ...all(/\borderBy\((?![\w.]*documentId\()([^,)]+)(?:,([^,)]+))?/g).map(
      ([, field, direction]) => `by ${unquoted(field)} ${unquoted(direction) || 'asc'}`,
    ),
    ...all(/\b(?:sum|average)\('([^']+)'/g).map(([, field]) => `sum ${field}`),
    // All but the first are not modelled, so a use of one fails until the check learns it.
    ...all(/\b(limitToLast|collectionGroup|findNearest|Filter\.or|or)\(/g).map(([, name]) => name!),
    ...helpers.flatMap((name) =>
      all(new RegExp(`(?<!function )\\b${name}(<\\w+>)?\\(|<${name}\\b`, 'g')).map(() => name),
    ),
  ].sort();
}
