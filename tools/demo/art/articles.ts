import { GLEAM, medallion, PALE, SHADE, sizeTag, swingTag, type Design } from './print';
import { disc, fittedText, INK, line, oval, shape, slab, STEEL, WHITE } from './svg';

const BRASS = '#E0A93B';
const SISAL = '#DDBF8C';

export function collar(design: Design): string {
  const back = 'M26 76c0-44 148-44 148 0v22c0-44-148-44-148 0z';
  return (
    shape(back, design.tint) +
    shape(back, '#0005') +
    shape('M26 76c0 44 148 44 148 0v24c0 44-148 44-148 0z', design.tint) +
    line('M30 91c20 30 120 30 140 0M30 104c20 32 120 32 140 0', GLEAM, 1.2) +
    line('M124 104l22-5v31l-22 5zM124 120l13-3', STEEL, 4) +
    [48, 60, 72].map((x, step) => disc(x, 112 + step * 3.5, 2, '#0006')).join('') +
    line('M98 126v18', STEEL, 4) +
    disc(98, 158, 18, BRASS) +
    medallion(design, 98, 158, 14) +
    swingTag(design, 156, 144)
  );
}

export function leash(design: Design): string {
  const rope =
    'M70 52C40 10 8 50 56 60c110 10 100 104 30 104S26 72 88 72s56 78 2 78S48 86 96 86c40 0 64-6 64-30';
  return (
    line(rope, design.tint, 9) +
    `<g stroke-dasharray="1 7">${line(rope, GLEAM, 4)}</g>` +
    line('M160 48c-18-12-8-28 0-28s14 12 6 20', STEEL, 4.5) +
    slab(160, 46, 14, 16, 3, design.color) +
    slab(68, 50, 16, 18, 3, design.color) +
    swingTag(design, 152, 144)
  );
}

export function bowl(design: Design): string {
  return (
    shape('M18 160h164v6c0 24-164 24-164 0z', INK) +
    shape('M38 92h124l20 68c0 24-164 24-164 0z', design.tint) +
    oval(100, 92, 64, 20, PALE) +
    oval(100, 93, 56, 15, '#A7B2B4') +
    shape('M56 102q44-16 88 0-44 13-88 0z', STEEL) +
    line('M42 114l-11 40', GLEAM, 4) +
    fittedText(design.brand, { x: 100, y: 143, width: 100, maxSize: 22, fill: INK }) +
    sizeTag(design, 100, 153, 70)
  );
}

export function ball(design: Design): string {
  return (
    disc(94, 118, 64, design.tint) +
    line('M52 73q36 45 0 90M136 73q-36 45 0 90', WHITE, 5) +
    shape('M146 81A64 64 0 0 1 44 158 78 78 0 0 0 146 81z', '#0001') +
    medallion(design, 94, 118, 18) +
    swingTag(design, 154, 144)
  );
}

export function bone(design: Design): string {
  const outline =
    'M66 88h68a22 22 0 1 1 36 18 22 22 0 1 1-36 18H66a22 22 0 1 1-36-18 22 22 0 1 1 36-18z';
  const ridges = line('M76 96v20m12-20v20m12-20v20m12-20v20m12-20v20', SHADE, 4);
  return (
    `<g transform="rotate(-32 100 106)">${shape(outline, design.tint)}${ridges}</g>` +
    swingTag(design, 146, 144)
  );
}

export function bed(design: Design): string {
  return (
    shape('M14 122c0-70 172-70 172 0v24H14z', design.color) +
    oval(100, 120, 70, 34, '#0004') +
    oval(100, 130, 66, 28, '#F6EBD6') +
    line('M74 118h4m44 0h4m-28 8h4', SISAL, 3) +
    shape(
      'M12 122q2-14 16-8 18 6 28 22 44 12 88 0 10-16 28-22 14-6 16 8v24c0 50-176 50-176 0z',
      design.tint,
    ) +
    fittedText(design.brand, { x: 100, y: 160, width: 90, maxSize: 14, fill: INK }) +
    sizeTag(design, 100, 165, 70)
  );
}

export function carrier(design: Design): string {
  return (
    line('M78 60V44h44v16', INK, 7) +
    shape('M54 56h92q20 0 24 22l6 42H24l6-42q4-22 24-22z', design.tint) +
    shape('M24 120h152l-6 50q-2 12-14 12H44q-12 0-14-12z', design.color) +
    slab(100, 116, 160, 8, 4, PALE) +
    slab(70, 76, 62, 90, 14, INK) +
    line('M52 78v86m12-87v88m12-88v88m12-87v86M41 98h58m-58 23h58m-58 23h58', STEEL, 2) +
    line('M118 80v22m12-22v22m12-22v22m12-18v18', '#0005', 5) +
    fittedText(design.brand, { x: 136, y: 147, width: 56, maxSize: 16, fill: WHITE }) +
    sizeTag(design, 136, 154, 54)
  );
}

export function brush(design: Design): string {
  const pins = line('M62 42h77M62 53h77M62 64h77M62 75h77', INK, 3.5);
  const drawing =
    slab(100, 86, 22, 96, 11, design.color) +
    slab(100, 122, 12, 48, 6, design.tint) +
    slab(100, 24, 108, 70, 18, design.color) +
    slab(100, 32, 92, 54, 11, design.tint) +
    `<g stroke-dasharray="0 9.5">${pins}</g>`;
  return `<g transform="rotate(24 100 100)">${drawing}</g>${swingTag(design, 142, 144)}`;
}

export function scratcher(design: Design): string {
  return (
    slab(90, 40, 28, 130, 0, SISAL) +
    line(`M77 54${'l26 3m-26 6'.repeat(12)}`, SHADE, 1.5) +
    line('M132 42v44', INK, 1.5) +
    disc(132, 92, 10, design.color) +
    slab(90, 26, 104, 18, 9, design.tint) +
    slab(90, 164, 124, 18, 9, design.tint) +
    swingTag(design, 152, 144)
  );
}
