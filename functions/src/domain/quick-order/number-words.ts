const UP_TO_29 =
  `uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince
  dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres veinticuatro
  veinticinco veintiseis veintisiete veintiocho veintinueve`.split(/\s+/);
const TENS = 'treinta cuarenta cincuenta sesenta setenta ochenta noventa cien'.split(' ');

const VALUES = new Map([
  ...UP_TO_29.map((word, place) => [word, place + 1] as const),
  ...TENS.map((word, place) => [word, (place + 3) * 10] as const),
  ['un', 1],
  ['una', 1],
]);

const DOZEN = 12;

/** In folded text, `media docena` becomes `6` and `medio litro` becomes `0.5 litro`. */
export function spellInDigits(text: string): string {
  return text
    .replace(/\bun (?=pedido|favor|saludo|abrazo|beso)/g, '')
    .replace(/(?<=\d ?)un\b/g, 'u')
    .replace(/\bun par\b/g, '2')
    .replace(/[a-z]+/g, (word) => String(VALUES.get(word) ?? word))
    .replace(/\b([3-9])0 y ([1-9])\b(?= [a-z])/g, '$1$2')
    .replace(/(?:\bmedi[oa]|(?<![\d/] ?)1\/2) ?(?=docena|k|l(?:itro|t)?\b)/g, '0.5 ')
    .replace(
      /(?:(\d+(?:[.,]\d+)?) ?|\b)docenas?( y media)?\b/g,
      (_, dozens: string | undefined, half: string | undefined) =>
        String((Number((dozens ?? '1').replace(',', '.')) + (half ? 0.5 : 0)) * DOZEN),
    );
}
