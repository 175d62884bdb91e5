import type { Facet } from '@domain/catalog/front';
import { listedUnless } from '@domain/catalog/listing';
import { useMemo } from 'react';
import { useFront, useSettings } from '../storefront';

/** Each category's brands, with their counts, leaving hidden brands out. */
export function useFacets(): Facet[] {
  const { facets } = useFront();
  const { hiddenBrands } = useSettings();
  return useMemo(() => facets.filter(listedUnless(hiddenBrands)), [facets, hiddenBrands]);
}
