import { GLEAM, printedFace, SHADE, type Design } from './print';
import { disc, line, oval, shape, slab, STEEL, WHITE } from './svg';

const AMBER_GLASS = '#9A5A26';

export function bag(design: Design): string {
  const outline = 'M52 18h96l-1 14q9 66 6 138 0 12-10 12H57q-10 0-10-12-3-72 6-138z';
  return (
    printedFace(design, { outline, top: 38, height: 136, width: 80 }) +
    slab(100, 16, 100, 13, 2, design.tint) +
    line('M56 22.5h88', SHADE, 1.5) +
    line('M55 42q-4 50-2 100', '#fff3', 2.5)
  );
}

export function pouch(design: Design): string {
  const outline = 'M53 30h94q5 0 5 5v8l-3 2 3 2-7 128q-45 14-90 0L48 47l3-2-3-2v-8q0-5 5-5z';
  return (
    printedFace(design, { outline, top: 52, height: 120, width: 80 }) +
    slab(100, 35, 22, 5, 2.5, WHITE) +
    line('M55 47h90', GLEAM, 1.5)
  );
}

export function tin(design: Design): string {
  const outline = 'M44 58h112v110c0 14-112 14-112 0z';
  return (
    shape('M42 168h116v4c0 16-116 16-116 0z', STEEL) +
    printedFace(design, { outline, top: 72, height: 102, width: 92 }) +
    oval(100, 58, 58, 13, STEEL) +
    oval(100, 57, 51, 9, '#E6EAEA') +
    line('M90 58c0-6 24-6 24 0s-24 4-24 0H78', '#97A3A5', 2.2)
  );
}

export function tub(design: Design): string {
  const outline = 'M62 62h76q10 2 10 14v94q0 12-12 12H64q-12 0-12-12V76q0-12 10-14z';
  return (
    printedFace(design, { outline, top: 70, height: 106, width: 80, pale: true }) +
    slab(100, 38, 92, 25, 5, design.color) +
    line('M64 44v13m12-13v13m12-13v13m12-13v13m12-13v13m12-13v13m12-13v13', '#fff3', 2)
  );
}

export function bottle(design: Design): string {
  const outline = 'M88 44h24q25 6 25 30v96q0 12-12 12H75q-12 0-12-12V74q0-24 25-30z';
  return (
    slab(100, 18, 32, 28, 5, design.tint) +
    line('M86 27h28', SHADE, 1.5) +
    printedFace(design, { outline, top: 62, height: 114, width: 64 })
  );
}

export function spray(design: Design): string {
  const outline = 'M90 54h20c0 18 26 16 26 36v80q0 12-12 12H76q-12 0-12-12V90c0-20 26-18 26-36z';
  return (
    line('M84 32q0 12-9 20', design.color, 5) +
    slab(66, 18, 12, 11, 2, design.color) +
    shape('M70 15h42q14 2 16 19l-18 2v10H90V35l-20-3z', design.tint) +
    printedFace(design, { outline, top: 80, height: 98, width: 62 }) +
    slab(100, 44, 27, 12, 2, STEEL)
  );
}

export function jug(design: Design): string {
  const outline = 'M60 44h30l14 20h50v106q0 12-12 12H58q-12 0-12-12V62z';
  return (
    line('M90 50q4-14 18-14h20q20 0 20 22v12', design.color, 12) +
    slab(74, 28, 28, 17, 3, design.tint) +
    line('M67 32v9m7-9v9m7-9v9', SHADE, 1.5) +
    printedFace(design, { outline, top: 68, height: 108, width: 90 })
  );
}

export function box(design: Design): string {
  return (
    shape('M42 48l24-12h94l-22 12z', design.tint) +
    shape('M138 48l22-12v132l-22 14z', design.color) +
    line('M145 62l9-5m-9 13 9-5m-9 13 9-5', GLEAM, 2) +
    printedFace(design, {
      outline: 'M42 48h96v134H42z',
      x: 90,
      top: 54,
      height: 122,
      width: 86,
      pale: true,
    })
  );
}

export function vial(design: Design): string {
  return (
    shape('M84 48h32v10q24 4 24 22v92q0 10-10 10H70q-10 0-10-10V80q0-18 24-22z', AMBER_GLASS) +
    line('M68 74q3-7 14-9', GLEAM, 3) +
    slab(100, 35, 46, 16, 3, STEEL) +
    slab(100, 27, 50, 10, 3, design.tint) +
    printedFace(design, { outline: 'M60 80h80v92H60z', top: 82, height: 88, width: 70, pale: true })
  );
}

export function pipette(design: Design): string {
  const outline = 'M36 32h88q6 0 6 6v138q0 6-6 6H36q-6 0-6-6V38q0-6 6-6z';
  return (
    printedFace(design, { outline, x: 80, top: 48, height: 126, width: 84 }) +
    slab(80, 38, 22, 5, 2.5, WHITE) +
    shape('M152 72h4l2 32q10 8 11 24l3 46h-36l3-46q1-16 11-24z', design.tint) +
    line('M146 126l-2 36', GLEAM, 3) +
    slab(154, 170, 38, 12, 2, STEEL) +
    line('M142 173v6m8-6v6m8-6v6m8-6v6', SHADE, 1.5) +
    disc(154, 70, 6, design.color)
  );
}
