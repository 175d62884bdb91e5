import { retryCatalog, useCatalogSync } from '@/shop/catalog/catalog-sync';
import { refreshPrices, usePricesFailed } from '@/shop/catalog/prices';
import { useFacets } from '@/shop/catalog/use-facets';
import { PageMeta } from '@/shop/page-meta';
import { Button } from '@/ui/button';
import { ErrorState } from '@/ui/error-state';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page } from '@/ui/page';
import { Segmented } from '@/ui/segmented';
import type { CatalogFilter } from '@domain/catalog/browse';
import { useRef, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { useSearchParams } from 'react-router-dom';
import { BrandShortcuts } from './brand-shortcuts';
import { FilterDrawer } from './filter-drawer';
import { FilterFields } from './filter-fields';
import {
  isFiltered,
  NO_FILTER,
  parseShopParams,
  toSearchParams,
  type ShopParams,
  type ShopView,
} from './shop-params';
import { ShopResults } from './shop-results';
import styles from './shop-screen.module.css';

const VIEW_OPTIONS: { value: ShopView; label: string }[] = [
  { value: 'grouped', label: 'Agrupada' },
  { value: 'paginated', label: 'Paginada' },
  { value: 'all', label: 'Todos' },
];

const LOAD_ERRORS: Record<ShopView, string> = {
  grouped: 'Error al cargar productos agrupados.',
  paginated: 'Error al cargar productos paginados.',
  all: 'Error al cargar todos los productos.',
};

export function ShopScreen(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const params = parseShopParams(search);
  const { view, filter } = params;
  const facets = useFacets();
  const { status } = useCatalogSync();
  const pricesFailed = usePricesFailed();
  const results = useRef<HTMLDivElement>(null);

  function show(next: ShopParams): void {
    setSearch(toSearchParams(next), { preventScrollReset: true, flushSync: true });
    const top = results.current?.getBoundingClientRect().top ?? 0;
    if (top < 0) results.current?.scrollIntoView();
  }

  function showFiltered(next: CatalogFilter): void {
    show({ view: 'paginated', filter: next, page: 0 });
  }

  function changeFilter(next: CatalogFilter): void {
    if (view !== 'paginated' && !isFiltered(next)) return;
    if (view !== 'paginated') toast('Los filtros solo aplican en la vista paginada.');
    showFiltered(next);
  }

  function toggleBrand(brand: string): void {
    showFiltered({ category: null, brands: filter.brands.includes(brand) ? [] : [brand] });
  }

  return (
    <Page className={styles.page}>
      <PageMeta
        title="Catálogo"
        description="Alimentos, fármacos, accesorios y saneamiento a precio mayorista."
      />
      <h1>Catálogo</h1>
      <BrandShortcuts facets={facets} selected={filter.brands} onToggle={toggleBrand} />
      <div className={styles.columns}>
        <aside className={styles.sidebar} aria-label="Filtros">
          <FilterFields facets={facets} filter={filter} onChange={changeFilter} />
        </aside>
        <div ref={results} className={styles.results}>
          <Stack gap={3}>
            <div className={styles.toolbar}>
              <Segmented
                label="Vista"
                value={view}
                options={VIEW_OPTIONS}
                onChange={(next) => show({ view: next, filter: NO_FILTER, page: 0 })}
              />
              <div className={styles.phoneOnly}>
                <FilterDrawer facets={facets} filter={filter} onChange={changeFilter} />
              </div>
            </div>
            {pricesFailed && status !== 'failed' && (
              <Notice
                tone="warning"
                action={<Button onClick={() => void refreshPrices()}>Reintentar</Button>}
              >
                No pudimos cargar tus precios.
              </Notice>
            )}
            {status === 'failed' ? (
              <ErrorState message={LOAD_ERRORS[view]} onRetry={retryCatalog} />
            ) : (
              <ShopResults
                facets={facets}
                params={params}
                onPage={(page) => show({ ...params, page })}
                onClearFilters={() => showFiltered(NO_FILTER)}
              />
            )}
          </Stack>
        </div>
      </div>
    </Page>
  );
}
