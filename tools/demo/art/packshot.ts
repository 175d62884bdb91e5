export type PackKind =
  | 'bag'
  | 'tin'
  | 'pouch'
  | 'tub'
  | 'bottle'
  | 'spray'
  | 'jug'
  | 'box'
  | 'vial'
  | 'pipette'
  | 'collar'
  | 'leash'
  | 'bowl'
  | 'ball'
  | 'bone'
  | 'bed'
  | 'carrier'
  | 'brush'
  | 'scratcher';

export type Species = 'dog' | 'cat' | 'bird' | 'horse' | 'fish' | 'rabbit' | 'hen' | 'any';

/** All that a product's picture depends on. */
export interface Packshot {
  kind: PackKind;
  species: Species;
  brand: string;
  /** The product line, printed under the brand. */
  label: string;
  size: string;
  /** The second colour, which tells a brand's products apart. */
  tint: string;
}
