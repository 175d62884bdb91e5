import type { Pattern } from '../brands';
import { ANIMALS } from './animals';
import type { Packshot } from './packshot';
import { disc, fittedText, INK, placed, shape, slab, textWidth, WHITE } from './svg';

/** A packshot with its brand's looks resolved. */
export interface Design extends Packshot {
  color: string;
  pattern: Pattern;
}

/** The printable front of a package, on the 200-unit canvas. */
interface Face {
  outline: string;
  x?: number;
  top: number;
  height: number;
  width: number;
  /** A pale ground, as medicines have. */
  pale?: boolean;
}

export const PALE = '#EDF0EC';
export const SHADE = '#0002';
export const GLEAM = '#fff5';

/** Each starts from the middle of the face and fills everything below. */
const PATTERNS: Record<Pattern, string> = {
  wave: 'M-80 0q40-26 80 0t80 0V120H-80z',
  peak: 'M-80 26 0-12l80 38v94H-80z',
  arc: 'M-80-26Q0 40 80-26V120H-80z',
  slant: 'M-80 22 80-22V120H-80z',
};

/** Brand, line, animal and size, over the brand's pattern. */
export function printedFace(design: Design, face: Face): string {
  const { outline, x = 100, top, height, width, pale = false } = face;
  const ink = pale ? design.color : WHITE;
  const radius = Math.min(height * 0.2, width * 0.38);
  const middle = top + height * 0.6;
  const backdrop =
    placed(x, middle, 1, shape(PATTERNS[design.pattern], design.tint)) +
    (pale ? placed(x, middle + 9, 1, shape(PATTERNS[design.pattern], design.color)) : '') +
    slab(x + width / 2 + 19, 0, 40, 200, 0, '#0001');
  return (
    `<clipPath id="face"><path d="${outline}"/></clipPath>` +
    shape(outline, pale ? PALE : design.color) +
    `<g clip-path="url(#face)">${backdrop}</g>` +
    fittedText(design.brand, {
      x,
      y: top + height * 0.18,
      width,
      maxSize: height * 0.17,
      fill: ink,
    }) +
    fittedText(design.label, { x, y: top + height * 0.3, width, maxSize: 9, fill: ink }) +
    medallion(design, x, middle - height * 0.03, radius) +
    sizeTag(design, x, top + height - 15, width)
  );
}

export function medallion(
  { species, color }: Design,
  x: number,
  y: number,
  radius: number,
): string {
  return disc(x, y, radius, WHITE) + placed(x, y, radius / 23, ANIMALS[species](color));
}

export function sizeTag({ size }: Design, x: number, top: number, maxWidth: number): string {
  const width = Math.min(maxWidth, textWidth(size, 9) + 12);
  return (
    slab(x, top, width, 13, 6.5, WHITE) +
    fittedText(size, { x, y: top + 9.6, width: width - 4, maxSize: 9, fill: INK })
  );
}

/** The card that an unboxed article is sold with. */
export function swingTag(design: Design, x: number, top: number): string {
  return (
    slab(x, top, 62, 38, 5, design.color) +
    fittedText(design.brand, { x, y: top + 15, width: 56, maxSize: 12, fill: WHITE }) +
    sizeTag(design, x, top + 20, 54)
  );
}
