import { matchesFilter, type CatalogFilter } from '@domain/catalog/browse';
import { catalogKey, listedUnless, sortByKey } from '@domain/catalog/listing';
import type { Card } from '@domain/catalog/product';

export interface CardWindow {
  cards: Card[];
  total: number;
}

/** The cards that have arrived so far, and the lists made from them. */
export class HeldCatalog {
  private readonly shards = new Map<number, Card[]>();
  private readonly keys = new WeakMap<Card, string>();
  private firstCards: Card[] = [];
  private isListed = listedUnless([]);
  private sorted: Card[] | null = null;

  /** `firstCards` stand in for their shards until those arrive. */
  setFront(firstCards: Card[], hiddenBrands: readonly string[]): void {
    this.firstCards = firstCards;
    this.isListed = listedUnless(hiddenBrands);
    this.sorted = null;
  }

  setShard(shard: number, cards: Card[]): void {
    this.shards.set(shard, cards);
    this.sorted = null;
  }

  list(filter: CatalogFilter, offset: number, limit: number): CardWindow {
    const matches = this.all().filter((card) => this.isListed(card) && matchesFilter(card, filter));
    return { cards: matches.slice(offset, offset + limit), total: matches.length };
  }

  private all(): Card[] {
    const standIns = this.firstCards.filter((card) => !this.shards.has(card.shard));
    this.sorted ??= sortByKey(standIns.concat(...this.shards.values()), (card) => this.keyOf(card));
    return this.sorted;
  }

  private keyOf(card: Card): string {
    const key = this.keys.get(card) ?? catalogKey(card);
    this.keys.set(card, key);
    return key;
  }
}
