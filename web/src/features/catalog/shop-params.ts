import type { CatalogFilter } from '@domain/catalog/browse';
import { CATEGORIES, CATEGORY_INFO } from '@domain/catalog/product';

const VIEWS = ['grouped', 'paginated', 'all'] as const;
export type ShopView = (typeof VIEWS)[number];

/** All that /shop shows is decided by its URL, so it can be shared and Back restores it. */
export interface ShopParams {
  view: ShopView;
  filter: CatalogFilter;
  /** From 0; the URL counts from 1. */
  page: number;
}

export const NO_FILTER: CatalogFilter = { category: null, brands: [] };

export function isFiltered({ category, brands }: CatalogFilter): boolean {
  return category !== null || brands.length > 0;
}

export function parseShopParams(search: URLSearchParams): ShopParams {
  const category = CATEGORIES.find((each) => CATEGORY_INFO[each].slug === search.get('category'));
  const filter = { category: category ?? null, brands: search.getAll('brand') };
  const named = VIEWS.find((each) => each === search.get('view'));
  const view = named ?? (isFiltered(filter) ? 'paginated' : 'grouped');
  const page = Math.max(0, (Number.parseInt(search.get('page') ?? '', 10) || 1) - 1);
  return { view, filter: view === 'paginated' ? filter : NO_FILTER, page };
}

export function toSearchParams({ view, filter, page }: ShopParams): URLSearchParams {
  const search = new URLSearchParams();
  if (view !== 'grouped' && !isFiltered(filter)) search.set('view', view);
  if (filter.category) search.set('category', CATEGORY_INFO[filter.category].slug);
  for (const brand of filter.brands) search.append('brand', brand);
  if (page > 0) search.set('page', String(page + 1));
  return search;
}
