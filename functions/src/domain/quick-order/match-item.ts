import type { CardIndex } from '../search/card-index';
import { profileOf } from './card-profile';
import { findCodes } from './codes';
import { areTied, compareFits, type Fit, fitOf } from './fit';
import { type Figure, type Item, parseItem } from './item';
import { CONTAINERS, SMALL_TALK } from './lexicon';
import { ASSUMED, DOUBTS, isValidQuantity, type Quantity, type Verdict } from './order-line';
import { isSameSize } from './sizes';
import { closestCards, type Term, termOf } from './terms';

const MAX_CANDIDATES = 8;

function isChatter({ words, asides, figures }: Item): boolean {
  if (figures.length > 0 || asides.some((word) => CONTAINERS.has(word))) return false;
  return words.every((word) => SMALL_TALK.has(word));
}

function quantityOf({ quantities }: Fit): Quantity {
  const figure = quantities.find(({ role }) => role === 'quantity') ?? quantities.at(-1);
  const quantity = Number(figure?.number);
  return isValidQuantity(quantity) ? { quantity, quantityAssumed: false } : ASSUMED;
}

/** `activo x 15`, when that bag only comes in 20 kg but others come in 15. */
function looksLikeAnotherSize(index: CardIndex, fit: Fit, { number, unit, role }: Figure): boolean {
  if (role === 'quantity' || unit !== null) return false;
  const wanted = fit.unstatedSizes.map((size) => ({ number, unit: size.unit }));
  return index.slotsWith(number, 'title').some((slot) => {
    const card = index.cardAt(slot);
    return card && profileOf(card).sizes.some((size) => wanted.some((w) => isSameSize(size, w)));
  });
}

function quantityDoubt(index: CardIndex, fit: Fit): string | null {
  const [figure, another] = fit.quantities;
  if (another) return DOUBTS.severalQuantities;
  if (!figure) {
    const times = fit.takenAsSize.find(({ role }) => role === 'times');
    return times ? DOUBTS.sizeOrQuantity(times.number) : null;
  }
  if (!isValidQuantity(Number(figure.number))) return DOUBTS.invalidQuantity;
  return looksLikeAnotherSize(index, fit, figure) ? DOUBTS.sizeOrQuantity(figure.number) : null;
}

function productDoubt(best: Fit, rival: Fit | undefined, terms: readonly Term[]): string | null {
  if (best.unexplained.length > 0) return DOUBTS.unexplained(best.unexplained);
  if (rival && areTied(best, rival)) return DOUBTS.several;
  const isUnsure =
    terms.some(({ trust }) => trust === 'guess') ||
    (terms.length > 0 && terms.every(({ trust }) => trust === 'weak'));
  return isUnsure ? DOUBTS.spelling : null;
}

export function matchItem(index: CardIndex, text: string): Verdict {
  const codes = findCodes(index, text);
  const item = parseItem(codes.rest);
  const hasCode = codes.cards.length > 0;
  if (!hasCode && isChatter(item)) return { kind: 'chatter' };

  const terms = item.words.map((word) => termOf(index, word));
  const cards = hasCode ? [...new Set(codes.cards)] : closestCards(index, terms);
  const fits = cards.map((card) => fitOf(card, item, terms)).sort(compareFits);
  const [best, rival] = fits;
  if (!best) return { kind: 'unknown' };

  const why =
    codes.cards.length > 1
      ? DOUBTS.several
      : (productDoubt(best, rival, terms) ?? quantityDoubt(index, best));
  if (why === null) return { kind: 'matched', card: best.card, ...quantityOf(best) };
  const candidates = fits.slice(0, MAX_CANDIDATES).map((fit) => fit.card);
  return { kind: 'doubtful', candidates, why, ...quantityOf(best) };
}
