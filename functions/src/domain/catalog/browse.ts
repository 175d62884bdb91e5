import type { Facet } from './front';
import type { Card, Category } from './product';

export interface CatalogFilter {
  category: Category | null;
  /** Empty means every brand. */
  brands: readonly string[];
}

export function matchesFilter(
  item: Pick<Card, 'category' | 'brand'>,
  { category, brands }: CatalogFilter,
): boolean {
  return (
    (category === null || item.category === category) &&
    (brands.length === 0 || brands.includes(item.brand))
  );
}

export function countProducts(facets: readonly Facet[], filter: CatalogFilter): number {
  return facets.reduce(
    (total, facet) => total + (matchesFilter(facet, filter) ? facet.count : 0),
    0,
  );
}
