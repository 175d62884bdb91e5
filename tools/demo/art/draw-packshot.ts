import { DEMO_BRANDS, type Brand } from '../brands';
import { ball, bed, bone, bowl, brush, carrier, collar, leash, scratcher } from './articles';
import { bag, bottle, box, jug, pipette, pouch, spray, tin, tub, vial } from './packages';
import type { PackKind, Packshot } from './packshot';
import type { Design } from './print';
import { oval, svgDocument } from './svg';

const DRAWINGS: Record<PackKind, (design: Design) => string> = {
  bag,
  ball,
  bed,
  bone,
  bottle,
  bowl,
  box,
  brush,
  carrier,
  collar,
  jug,
  leash,
  pipette,
  pouch,
  scratcher,
  spray,
  tin,
  tub,
  vial,
};

const PLAIN: Pick<Brand, 'color' | 'pattern'> = { color: '#5F6B6B', pattern: 'slant' };

const GROUND_SHADOW =
  '<radialGradient id="ground"><stop offset=".4" stop-opacity=".2"/><stop offset="1" stop-opacity="0"/></radialGradient>' +
  oval(100, 183, 80, 8, 'url(#ground)');

/** A square SVG with a transparent background. */
export function drawPackshot(packshot: Packshot): string {
  const { color, pattern } = DEMO_BRANDS.find(({ name }) => name === packshot.brand) ?? PLAIN;
  const drawing = DRAWINGS[packshot.kind]({ ...packshot, color, pattern });
  return svgDocument(200, 200, GROUND_SHADOW + drawing);
}
