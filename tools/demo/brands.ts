export type Emblem =
  | 'berries'
  | 'bird'
  | 'conifer'
  | 'drop'
  | 'feather'
  | 'fish'
  | 'flower'
  | 'mountain'
  | 'nest'
  | 'paw'
  | 'sprig'
  | 'sun'
  | 'tree'
  | 'waves';

/** The shape that divides a package's two colours. */
export type Pattern = 'arc' | 'peak' | 'slant' | 'wave';

export interface Brand {
  name: string;
  /** Dark enough to carry white text. */
  color: string;
  emblem: Emblem;
  pattern: Pattern;
}

/** Invented brands. The two that the shop hides are not here: they have no mark and plain packs. */
export const DEMO_BRANDS: readonly Brand[] = [
  { name: 'Aguaribay', color: '#C8452F', emblem: 'sprig', pattern: 'wave' },
  { name: 'Alerce', color: '#1F6B52', emblem: 'conifer', pattern: 'peak' },
  { name: 'Amancay', color: '#7A3E8E', emblem: 'flower', pattern: 'arc' },
  { name: 'Bandurria', color: '#1F5FA8', emblem: 'feather', pattern: 'slant' },
  { name: 'Calafate', color: '#3B3F8F', emblem: 'berries', pattern: 'arc' },
  { name: 'Caldén', color: '#8A5427', emblem: 'tree', pattern: 'peak' },
  { name: 'Cardenal', color: '#B92F3C', emblem: 'bird', pattern: 'wave' },
  { name: 'Ceibo', color: '#B83352', emblem: 'flower', pattern: 'slant' },
  { name: 'Dorado', color: '#13708F', emblem: 'fish', pattern: 'wave' },
  { name: 'Hornero', color: '#A5522B', emblem: 'nest', pattern: 'arc' },
  { name: 'Ñandú', color: '#1D4477', emblem: 'feather', pattern: 'peak' },
  { name: 'Pampa', color: '#4A7329', emblem: 'sun', pattern: 'arc' },
  { name: 'Yaguareté', color: '#33303B', emblem: 'paw', pattern: 'slant' },
  { name: 'Aconcagua', color: '#24598F', emblem: 'mountain', pattern: 'peak' },
  { name: 'Arrayán', color: '#A84E22', emblem: 'sprig', pattern: 'slant' },
  { name: 'Cóndor', color: '#2C3A52', emblem: 'bird', pattern: 'peak' },
  { name: 'Iberá', color: '#0F7373', emblem: 'waves', pattern: 'wave' },
  { name: 'Jarilla', color: '#587023', emblem: 'sprig', pattern: 'arc' },
  { name: 'Lapacho', color: '#AD3873', emblem: 'tree', pattern: 'arc' },
  { name: 'Tero', color: '#14665C', emblem: 'bird', pattern: 'slant' },
  { name: 'Carpincho', color: '#7C5234', emblem: 'paw', pattern: 'wave' },
  { name: 'Chajá', color: '#46596B', emblem: 'feather', pattern: 'arc' },
  { name: 'Coatí', color: '#BC511A', emblem: 'paw', pattern: 'peak' },
  { name: 'Guanaco', color: '#94602A', emblem: 'mountain', pattern: 'slant' },
  { name: 'Mara', color: '#58489B', emblem: 'sun', pattern: 'wave' },
  { name: 'Glaciar', color: '#1B6FA3', emblem: 'mountain', pattern: 'wave' },
  { name: 'Iguazú', color: '#127A63', emblem: 'waves', pattern: 'arc' },
  { name: 'Jacarandá', color: '#6349A8', emblem: 'flower', pattern: 'wave' },
  { name: 'Nahuel', color: '#205080', emblem: 'drop', pattern: 'slant' },
  { name: 'Salinas', color: '#A64560', emblem: 'sun', pattern: 'peak' },
];
