import type { PackKind, Species } from '../art/packshot';

/** A product line. Each variant is one product, named `${name} ${variant}`. */
export interface Range {
  name: string;
  pack: [PackKind, Species];
  description: string;
  /** Each variant's price for pet shops, in whole pesos. */
  variants: Record<string, number>;
}

export type RangesByBrand = Record<string, Range[]>;
