export const WHITE = '#fff';
export const INK = '#22302F';
export const STEEL = '#C5CDCE';

/** The average width of a bold Arial letter, as a share of its size, with a little to spare. */
const LETTER_WIDTH = 0.6;

interface TextBox {
  x: number;
  y: number;
  width: number;
  maxSize: number;
  fill: string;
}

export function svgDocument(width: number, height: number, content: string): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" ` +
    `viewBox="0 0 ${width} ${height}" font-family="Arial,Helvetica,sans-serif" font-weight="700" ` +
    `text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">${content}</svg>`
  );
}

export function shape(path: string, fill: string): string {
  return `<path d="${path}" fill="${fill}"/>`;
}

export function line(path: string, stroke: string, width: number): string {
  return `<path d="${path}" fill="none" stroke="${stroke}" stroke-width="${width}"/>`;
}

export function disc(x: number, y: number, radius: number, fill: string): string {
  return `<circle cx="${round(x)}" cy="${round(y)}" r="${round(radius)}" fill="${fill}"/>`;
}

export function oval(x: number, y: number, rx: number, ry: number, fill: string): string {
  return `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" fill="${fill}"/>`;
}

/** A rounded rectangle, placed by the middle of its top edge. */
export function slab(
  x: number,
  top: number,
  width: number,
  height: number,
  radius: number,
  fill: string,
): string {
  const box = `x="${round(x - width / 2)}" y="${round(top)}" width="${round(width)}" height="${height}"`;
  return `<rect ${box} rx="${radius}" fill="${fill}"/>`;
}

export function placed(x: number, y: number, scale: number, content: string): string {
  return `<g transform="translate(${round(x)} ${round(y)})scale(${scale.toFixed(2)})">${content}</g>`;
}

export function textWidth(text: string, size: number): number {
  return text.length * size * LETTER_WIDTH;
}

/** One centred line, set smaller when it would not fit. */
export function fittedText(text: string, { x, y, width, maxSize, fill }: TextBox): string {
  if (text === '') return '';
  const size = Math.min(maxSize, width / textWidth(text, 1));
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return `<text x="${round(x)}" y="${round(y)}" font-size="${round(size)}" fill="${fill}">${escaped}</text>`;
}

function round(value: number): number {
  return Math.round(value * 10) / 10;
}
