import type { Brand, Emblem, Pattern } from '../brands';
import { ANIMALS } from './animals';
import { disc, fittedText, line, placed, shape, slab, svgDocument, textWidth, WHITE } from './svg';

const EMBLEM_WIDTH = 56;
const GAP = 6;
const MAX_NAME_WIDTH = 168;
const MAX_NAME_SIZE = 34;

/** White figures in a 40-unit circle; `ground` is the colour behind them. */
const EMBLEMS: Record<Emblem, (ground: string) => string> = {
  berries: () =>
    disc(-8, 7, 7, WHITE) +
    disc(8, 7, 7, WHITE) +
    shape('M0-2q-3-14 12-15Q14-4 0-2zM-3-3q-10 0-10-9 10 0 10 9z', WHITE),
  bird: () => shape('M-18-10Q-4-12 1-2q3-9 10-7l7 3-6 2Q13 12-4 11l-11 4 6-9q-8-5-9-16z', WHITE),
  conifer: () => shape('M0-18l9 13H5l9 14H2v8h-4V9h-12l9-14h-4z', WHITE),
  drop: (ground) =>
    shape('M0-18Q12-3 12 4A12 12 0 0 1-12 4q0-7 12-22z', WHITE) + line('M-6 4q0 6 6 6', ground, 2),
  feather: (ground) =>
    shape('M14-16Q16 10-10 11-14-10 14-16z', WHITE) +
    line('M-8 9 7-8M-1 1h9', ground, 1.8) +
    line('M-9 10l-5 6', WHITE, 2),
  fish: (ground) => shape('M18 0Q4-19-10-3l-8-6V9l8-6Q4 19 18 0z', WHITE) + disc(9, -2, 2, ground),
  flower: (ground) =>
    line('M0 0v-11M0 0l10.5-3.4M0 0l6.5 9M0 0l-6.5 9M0 0l-10.5-3.4', WHITE, 11) +
    disc(0, 0, 4, ground),
  mountain: (ground) =>
    shape('M-18 12-4-15 5 1l4-6 9 17z', WHITE) + line('M-10-2l4 3 3-4 5 4', ground, 2),
  nest: (ground) =>
    shape('M-15 9V2a15 15 0 0 1 30 0v7z', WHITE) +
    slab(4, -4, 10, 18, 5, ground) +
    line('M-16 13h32', WHITE, 3),
  paw: () => ANIMALS.any(WHITE),
  sprig: () =>
    shape('M0-4q-9-7 0-15 9 8 0 15zM2 8Q2-5 15-5 15 8 2 8zM-2 8Q-2-5-15-5-15 8-2 8z', WHITE) +
    line('M0-4v20', WHITE, 2),
  sun: () =>
    shape('M-10 5a10 10 0 0 1 20 0z', WHITE) +
    line('M0-10v-6M10-6l4-4M-10-6l-4-4M-17 9h34M-9 14H9', WHITE, 2.5),
  tree: () =>
    shape('M-10 5a7 7 0 0 1-1-14c3-10 19-10 22 0a7 7 0 0 1-1 14z', WHITE) +
    line('M0 4v11m-7 0H7', WHITE, 3),
  waves: () => line(`M-15-9${'q5-6 10 0t10 0 10 0m-30 9'.repeat(3)}`, WHITE, 3.2),
};

const BADGES: Record<Pattern, (color: string) => string> = {
  wave: (color) => disc(0, 0, 27, color),
  slant: (color) => shape('M-8-26h34V8Q26 26 8 26h-34V-8q0-18 18-18z', color),
  peak: (color) => shape('M0-29l26 14v30L0 29l-26-14v-30z', color),
  arc: (color) => shape('M-25-25h50V3a25 25 0 0 1-50 0z', color),
};

const LETTERING: Record<Pattern, string> = {
  wave: 'letter-spacing="-1"',
  slant: 'font-style="italic"',
  peak: 'font-family="Georgia,serif"',
  arc: 'font-weight="400"',
};

/** A 240 × 96 SVG: the emblem and the name, centred together. */
export function drawBrandMark({ name, color, emblem, pattern }: Brand): string {
  const width = Math.min(MAX_NAME_WIDTH, textWidth(name, MAX_NAME_SIZE));
  const left = (240 - EMBLEM_WIDTH - GAP - width) / 2;
  const badge = placed(
    left + EMBLEM_WIDTH / 2,
    48,
    1,
    BADGES[pattern](color) + EMBLEMS[emblem](color),
  );
  const word = fittedText(name, {
    x: left + EMBLEM_WIDTH + GAP + 4,
    y: 59,
    width,
    maxSize: MAX_NAME_SIZE,
    fill: color,
  });
  return svgDocument(240, 96, `${badge}<g text-anchor="start" ${LETTERING[pattern]}>${word}</g>`);
}
