const TINTS = ['#F2B33D', '#8CCB9B', '#7CC4E0', '#F2967A', '#C3AEE8', '#C9D66B'] as const;

const NAMED_TINTS: [RegExp, string][] = [
  [/Roj[oa]/, '#DB4F42'],
  [/Azul/, '#3B7CC9'],
  [/Verde/, '#46A36F'],
  [/Violeta/, '#8B68C9'],
  [/Cuero/, '#A96B3C'],
];

/** The colour that the product's name mentions, or else the palette's next in turn. */
export function tintFor(productName: string, turn: number): string {
  const named = NAMED_TINTS.find(([word]) => word.test(productName));
  return named?.[1] ?? TINTS[turn % TINTS.length] ?? TINTS[0];
}
