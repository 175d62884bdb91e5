import { Button } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { Pagination } from '@/ui/pagination';
import { countProducts } from '@domain/catalog/browse';
import type { Facet } from '@domain/catalog/front';
import { formatCount } from '@domain/money';
import { PackageSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { GroupedView } from './grouped-view';
import { ProductGrid } from './product-grid';
import { isFiltered, type ShopParams } from './shop-params';

const PAGE_SIZE = 8;

interface ShopResultsProps {
  facets: readonly Facet[];
  params: ShopParams;
  onPage: (page: number) => void;
  onClearFilters: () => void;
}

function Count(props: { offset: number; count: number; total: number; noun: string }): ReactNode {
  const [first, last, total] = [props.offset + 1, props.offset + props.count, props.total].map(
    formatCount,
  );
  return (
    <p role="status" className="muted">
      {`Mostrando ${first} - ${last} de ${total} ${props.noun}`}
    </p>
  );
}

export function ShopResults({
  facets,
  params,
  onPage,
  onClearFilters,
}: ShopResultsProps): ReactNode {
  const { view, filter } = params;
  if (view === 'grouped') {
    const categories = new Set(facets.map((facet) => facet.category)).size;
    if (categories === 0)
      return <EmptyState icon={PackageSearch} title="No se encontraron categorías" />;
    return (
      <>
        <Count offset={0} count={categories} total={categories} noun="categorías" />
        <GroupedView facets={facets} />
      </>
    );
  }

  const total = countProducts(facets, filter);
  if (total === 0) {
    const action = isFiltered(filter) && <Button onClick={onClearFilters}>Limpiar filtros</Button>;
    return <EmptyState icon={PackageSearch} title="No se encontraron productos" action={action} />;
  }

  const size = view === 'all' ? total : PAGE_SIZE;
  const pageCount = Math.ceil(total / size);
  const page = Math.min(params.page, pageCount - 1);
  const offset = page * size;
  const count = Math.min(size, total - offset);
  return (
    <>
      <Count offset={offset} count={count} total={total} noun="productos" />
      <ProductGrid filter={filter} offset={offset} count={count} firstScreen={PAGE_SIZE} />
      <Pagination page={page} pageCount={pageCount} onChange={onPage} />
    </>
  );
}
