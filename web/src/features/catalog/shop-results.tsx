import { useCatalogSync } from '@/shop/catalog/catalog-sync';
import { useShopQuery } from '@/shop/catalog/shop-address';
import { useCardList, type CardList } from '@/shop/catalog/use-cards';
import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Pagination } from '@/ui/pagination';
import { Spinner } from '@/ui/spinner';
import { countProducts, type CatalogQuery } from '@domain/catalog/browse';
import type { Facet } from '@domain/catalog/front';
import { formatCount } from '@domain/money';
import { PackageSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { GroupedView } from './grouped-view';
import { CardPage, ProductGrid } from './product-grid';
import { ProductList } from './product-list';
import { isFiltered, parseShopParams, type ShopParams } from './shop-params';

const PAGE_SIZE = 8;

interface ShopResultsProps {
  facets: readonly Facet[];
  onPage: (page: number) => void;
  onClearFilters: () => void;
}

type ProductsProps = ShopResultsProps & { params: ShopParams };

function Count(props: { offset?: number; count: number; total: number; noun: string }): ReactNode {
  const { offset = 0, count, total, noun } = props;
  const [first, last, all] = [offset + 1, offset + count, total].map(formatCount);
  return `Mostrando ${first} - ${last} de ${all} ${noun}`;
}

/** A search or an order is over the cards that have arrived, and says so until all have. */
function Status({ params, children }: { params: ShopParams; children: ReactNode }): ReactNode {
  const status = useCatalogSync((sync) => sync.status);
  const isPartial = status === 'loading' && (params.search !== '' || params.sort !== undefined);
  return (
    <p role="status" className="muted">
      {children}
      {isPartial && ' · cargando más...'}
    </p>
  );
}

function NoProducts(props: ProductsProps & { list: CardList }): ReactNode {
  const { params, list, onClearFilters } = props;
  // Once it has said "none", it does not flicker back to waiting at every further key.
  const [isSure, setSure] = useState(false);
  if (list.settled && !isSure) setSure(true);
  if (params.search && !isSure) return <Spinner label="Buscando en el catálogo..." />;

  const canClear = isFiltered(params.filter) || params.search !== '';
  const action = canClear && <Button onClick={onClearFilters}>Limpiar filtros</Button>;
  return (
    <div role="status">
      <EmptyState icon={PackageSearch} title="No se encontraron productos" action={action}>
        {params.search && 'Prueba con menos palabras, con la marca o con el código.'}
      </EmptyState>
    </div>
  );
}

function Products(props: ProductsProps): ReactNode {
  const { facets, params, onPage } = props;
  const { view, filter, search, sort, page } = params;
  const query: CatalogQuery = { ...filter, search, sort };
  const offset = view === 'paginated' ? page * PAGE_SIZE : 0;
  const list = useCardList(query, offset, view === 'paginated' ? PAGE_SIZE : 0);
  // The facets count the whole catalogue before it has arrived.
  const total = search ? list.total : countProducts(facets, filter);
  if (total === 0) return <NoProducts {...props} list={list} />;

  const pageCount = Math.ceil(total / PAGE_SIZE);
  if (offset >= total) return <Products {...props} params={{ ...params, page: pageCount - 1 }} />;
  const count = view === 'paginated' ? Math.min(PAGE_SIZE, total - offset) : total;
  return (
    <>
      <Status params={params}>
        <Count offset={offset} count={count} total={total} noun="productos" />
      </Status>
      {view === 'all' && <ProductGrid query={query} count={total} firstScreen={PAGE_SIZE} />}
      {view === 'list' && <ProductList query={query} count={total} />}
      {view === 'paginated' && (
        <>
          <CardPage cardAt={list.cardAt} start={offset} end={offset + count} />
          <Pagination page={page} pageCount={pageCount} onChange={onPage} />
        </>
      )}
    </>
  );
}

export function ShopResults(props: ShopResultsProps): ReactNode {
  const { facets } = props;
  const params = parseShopParams(new URLSearchParams(useShopQuery()));
  if (params.view !== 'grouped') return <Products {...props} params={params} />;
  const categories = new Set(facets.map((facet) => facet.category)).size;
  if (categories === 0) {
    return <EmptyState icon={PackageSearch} title="No se encontraron categorías" />;
  }
  return (
    <>
      <Status params={params}>
        <Count count={categories} total={categories} noun="categorías" />
      </Status>
      <GroupedView facets={facets} />
    </>
  );
}
