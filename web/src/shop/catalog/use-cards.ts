import { matchesFilter, type CatalogFilter } from '@domain/catalog/browse';
import { unpackCards } from '@domain/catalog/packing';
import type { Card } from '@domain/catalog/product';
import { useEffect, useMemo, useState } from 'react';
import { useFront } from '../storefront';
import { catalogWorker, useCatalogSync } from './catalog-sync';

/** The card at a position of the whole list, if it has arrived. */
export type CardAt = (index: number) => Card | undefined;

/** A window of the listed catalogue. Until the worker answers, the front's first cards do. */
export function useCards(filter: CatalogFilter, offset: number, limit: number): CardAt {
  const { firstCards } = useFront();
  const { revision } = useCatalogSync();
  const [answer, setAnswer] = useState<{ key: string; offset: number; cards: Card[] } | null>(null);
  const key = JSON.stringify(filter);

  useEffect(() => {
    if (revision === 0 || limit === 0) return;
    // The worker answers in the order asked, so the last reply is the right one.
    void catalogWorker()
      .list(JSON.parse(key) as CatalogFilter, offset, limit)
      .then(({ cards }) => setAnswer({ key, offset, cards }));
  }, [key, offset, limit, revision]);

  const first = useMemo(() => unpackCards(firstCards), [firstCards]);
  if (answer?.key === key) return (index) => answer.cards[index - answer.offset];
  const standIns = first.filter((card) => matchesFilter(card, filter));
  return (index) => standIns[index];
}
