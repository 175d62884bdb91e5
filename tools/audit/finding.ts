export interface Finding {
  /** A rebuild repairs `catalog`. The other kinds need a person, or a backup. */
  kind: 'totals' | 'payments' | 'coupons' | 'stock' | 'prices' | 'catalog';
  /** The document at fault. */
  path: string;
  problem: string;
}

/** A finding for each check that came out as a text rather than as `false`. */
export function findingsAt(
  kind: Finding['kind'],
  path: string,
  checks: (string | false)[],
): Finding[] {
  return checks.filter((problem) => problem !== false).map((problem) => ({ kind, path, problem }));
}

/** A document can be too broken to check, which must not end the audit of the others. */
export function unlessMalformed(
  kind: Finding['kind'],
  path: string,
  check: () => Finding[],
): Finding[] {
  try {
    return check();
  } catch (error) {
    return [{ kind, path, problem: `is malformed (${(error as Error).message})` }];
  }
}
