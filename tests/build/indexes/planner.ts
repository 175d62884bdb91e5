// Firestore's rules for choosing an index, which the emulator does not apply.

export interface IndexFile {
  indexes: {
    collectionGroup: string;
    fields: { fieldPath: string; order?: string; arrayConfig?: string }[];
  }[];
  fieldOverrides: {
    collectionGroup: string;
    fieldPath: string;
    indexes: unknown[];
    ttl?: boolean;
  }[];
}

/** Equality fields in any order, then sorted ones. Each is `field asc`, `desc` or `contains`. */
interface Need {
  equal: string[];
  sorted: string[];
  /** Merging indexes is documented for reads, not for sums. */
  mayMerge: boolean;
}

const fieldOf = (entry: string) => entry.split(' ')[0]!;

/** Every combination of the clauses marked `?`. */
function variantsOf(clauses: string[]) {
  return clauses.reduce<string[][]>(
    (variants, clause) => [
      ...(clause.endsWith('?') ? variants : []),
      ...variants.map((variant) => [...variant, clause.replace(/\?$/, '')]),
    ],
    [[]],
  );
}

function needOf(clauses: string[]): Need {
  const [equal, ranged, ordered, summed] = [
    new Set<string>(),
    new Set<string>(),
    [] as string[],
    [] as string[],
  ];
  const isReversed = clauses.includes('limitToLast');
  for (const clause of clauses.filter((one) => one !== 'limitToLast')) {
    const [first = '', second = '', direction] = clause.split(' ');
    if (first === 'by')
      ordered.push(`${second} ${(direction === 'asc') === isReversed ? 'desc' : 'asc'}`);
    else if (first === 'sum') summed.push(`${second} asc`);
    else if (/^(==|in)$/.test(second)) equal.add(`${first} asc`);
    else if (second.startsWith('array-contains')) equal.add(`${first} contains`);
    else if (/^([<>]=?|!=|not-in)$/.test(second)) ranged.add(first);
    else throw new Error(`The index check does not know "${clause}".`);
  }
  const implied = [...ranged].filter((field) => !ordered.map(fieldOf).includes(field));
  const sorted = [...ordered, ...implied.map((field) => `${field} asc`), ...summed];
  return { equal: [...equal], sorted, mayMerge: summed.length === 0 };
}

export function isExempt({ fieldOverrides }: IndexFile, collection: string, field: string) {
  return fieldOverrides.some(
    ({ collectionGroup, fieldPath, indexes }) =>
      collectionGroup === collection &&
      indexes.length === 0 &&
      (fieldPath === '*' || `${field}.`.startsWith(`${fieldPath}.`)),
  );
}

function isServed(file: IndexFile, collection: string, { equal, sorted, mayMerge }: Need) {
  if (sorted.length === 0 || (sorted.length === 1 && equal.length === 0)) {
    return [...equal, ...sorted].every((entry) => !isExempt(file, collection, fieldOf(entry)));
  }
  const prefixes = file.indexes
    .filter(({ collectionGroup }) => collectionGroup === collection)
    .map(({ fields }) =>
      fields.map(
        ({ fieldPath, order, arrayConfig }) =>
          `${fieldPath} ${arrayConfig ? 'contains' : order === 'ASCENDING' ? 'asc' : 'desc'}`,
      ),
    )
    .filter((fields) => fields.slice(-sorted.length).join() === sorted.join())
    .map((fields) => fields.slice(0, -sorted.length))
    .filter((prefix) => prefix.every((entry) => equal.includes(entry)));
  const covers = (prefix: string[]) => equal.every((entry) => prefix.includes(entry));
  return prefixes.some(covers) || (mayMerge && prefixes.length > 0 && covers(prefixes.flat()));
}

/** The index that each unserved variant of a query lacks. */
export function missingIndexes(file: IndexFile, collection: string, clauses: string[]) {
  return variantsOf(clauses)
    .map(needOf)
    .filter((need) => !isServed(file, collection, need))
    .map(({ equal, sorted }) => `${collection}: ${[...equal, ...sorted].join(', ')}`);
}
