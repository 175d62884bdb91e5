import { CatalogSearch } from '@/shop/catalog/catalog-search';
import { retryCatalog, useCatalogSync } from '@/shop/catalog/catalog-sync';
import { sortingTier } from '@/shop/catalog/price-order';
import { currentShopQuery, useShopQuery, useShowInShop } from '@/shop/catalog/shop-address';
import { useFacets } from '@/shop/catalog/use-facets';
import { PageMeta } from '@/shop/page-meta';
import { sessionTier, useSession } from '@/shop/session/session';
import { Button } from '@/ui/button';
import { ErrorState } from '@/ui/error-state';
import { Stack } from '@/ui/layout';
import { Page } from '@/ui/page';
import { Segmented } from '@/ui/segmented';
import type { CatalogFilter } from '@domain/catalog/browse';
import { lazy, Suspense, useRef, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';
import { BrandShortcuts } from './brand-shortcuts';
import { FilterDrawer } from './filter-drawer';
import { FilterFields } from './filter-fields';
import { ShopNotices } from './shop-notices';
import {
  isFiltered,
  NO_FILTER,
  parseShopParams,
  takesFilters,
  toSearchParams,
  type ShopParams,
  type ShopView,
} from './shop-params';
import { ShopResults } from './shop-results';
import styles from './shop-screen.module.css';
import { SortSelect } from './sort-select';

const DownloadPriceList = lazy(() =>
  import('@/shop/price-list/download-price-list').then(
    (loaded) => ({ default: loaded.DownloadPriceList }),
    // The catalogue must not go down with a button that could not be fetched.
    () => ({ default: (): ReactNode => null }),
  ),
);

const VIEW_OPTIONS: { value: ShopView; label: string }[] = [
  { value: 'grouped', label: 'Agrupada' },
  { value: 'paginated', label: 'Paginada' },
  { value: 'all', label: 'Todos' },
  { value: 'list', label: 'Lista' },
];

const LOAD_ERRORS: Record<ShopView, string> = {
  grouped: 'Error al cargar productos agrupados.',
  paginated: 'Error al cargar productos paginados.',
  all: 'Error al cargar todos los productos.',
  list: 'Error al cargar todos los productos.',
};

const FILTER_LAG = 300;

type Controls = Pick<ShopParams, 'view' | 'filter' | 'sort'> & { isSearching: boolean };

/** A further key changes none of these, and so renders only the results. */
function useControls(): Controls {
  const controls = useShopQuery((query) => {
    const { view, filter, sort, search } = parseShopParams(query);
    return JSON.stringify({ view, filter, sort, isSearching: search !== '' } satisfies Controls);
  });
  return JSON.parse(controls) as Controls;
}

export function ShopScreen(): ReactNode {
  const { view, filter, sort, isSearching } = useControls();
  const showInShop = useShowInShop();
  const facets = useFacets();
  const session = useSession();
  const hasFailed = useCatalogSync(({ status, isWhole }) => status === 'failed' && !isWhole);
  const results = useRef<HTMLDivElement>(null);

  function show(changes: Partial<ShopParams>, lag = 0): void {
    const shown = parseShopParams(currentShopQuery());
    showInShop(toSearchParams({ ...shown, page: 0, ...changes }), { lag });
    const top = results.current?.getBoundingClientRect().top ?? 0;
    if (top < 0) results.current?.scrollIntoView();
  }

  function showFiltered(next: CatalogFilter): void {
    show({ view: takesFilters(view) ? view : 'paginated', filter: next }, FILTER_LAG);
  }

  function changeFilter(next: CatalogFilter): void {
    if (!takesFilters(view) && !isFiltered(next)) return;
    if (!takesFilters(view)) toast('Los filtros solo aplican en la vista paginada.');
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
      <div className={styles.titleRow}>
        <h1>Catálogo</h1>
        <Button className={styles.skip} onClick={() => results.current?.focus()}>
          Saltar a los productos
        </Button>
        {sessionTier(session) && (
          <Suspense>
            <DownloadPriceList className={styles.download} />
          </Suspense>
        )}
        <div className={styles.phoneOnly}>
          <FilterDrawer facets={facets} filter={filter} onChange={changeFilter} />
        </div>
        <SortSelect
          value={sort}
          seesPrices={sortingTier(session) !== null}
          onChange={(next) => show({ sort: next, view: view === 'grouped' ? 'paginated' : view })}
        />
      </div>
      {/* Administrators have no navbar to search from. */}
      {session.status === 'admin' && <CatalogSearch />}
      <div hidden={isSearching}>
        <BrandShortcuts facets={facets} selected={filter.brands} onToggle={toggleBrand} />
      </div>
      <div className={styles.columns}>
        <aside className={styles.sidebar} aria-label="Filtros">
          <FilterFields facets={facets} filter={filter} onChange={changeFilter} />
        </aside>
        <div ref={results} tabIndex={-1} className={styles.results}>
          <Stack gap={2}>
            <Segmented
              label="Vista"
              value={view}
              options={VIEW_OPTIONS}
              onChange={(next) => show({ view: next })}
            />
            {hasFailed ? (
              <ErrorState message={LOAD_ERRORS[view]} onRetry={retryCatalog} />
            ) : (
              <>
                <ShopNotices />
                <ShopResults
                  facets={facets}
                  onPage={(page) => show({ page })}
                  onClearFilters={() =>
                    show(isFiltered(filter) ? { filter: NO_FILTER } : { search: '' })
                  }
                />
              </>
            )}
          </Stack>
        </div>
      </div>
    </Page>
  );
}
