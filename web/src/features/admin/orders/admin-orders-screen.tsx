import { db } from '@/firebase/firestore';
import { useLivePage } from '@/firebase/use-live-page';
import { AdminStateBadge } from '@/shop/orders/state-badge';
import { PageLinks } from '@/shop/page-links';
import { PageMeta } from '@/shop/page-meta';
import { ButtonLink } from '@/ui/button';
import { EmptyState } from '@/ui/empty-state';
import { ErrorState } from '@/ui/error-state';
import { Stack } from '@/ui/layout';
import { PageHeader } from '@/ui/page';
import { SearchBox } from '@/ui/search-box';
import { SkeletonRows } from '@/ui/skeleton';
import { Table, type Column } from '@/ui/table';
import { formatMoney } from '@domain/money';
import type { Order } from '@domain/orders/order';
import { containsSearch, searchTokenFor } from '@domain/search-tokens';
import { formatDate } from '@domain/time';
import { collection, query, where } from 'firebase/firestore';
import { PackageSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { StateSelect } from './state-select';

const PAGE_SIZE = 20;

const COLUMNS: Column<Order>[] = [
  { header: 'Pedido', cell: (order) => <strong className="tabular">{order.id}</strong> },
  { header: 'Fecha', cell: (order) => formatDate(order.createdAt, 'dd/MM/yyyy') },
  { header: 'Cliente', cell: (order) => order.shipping.fullName },
  { header: 'Total', align: 'end', cell: (order) => formatMoney(order.total) },
  { header: 'Estado', cell: (order) => <AdminStateBadge state={order.state} /> },
  { header: 'Cambiar a', cell: (order) => <StateSelect order={order} /> },
  {
    header: 'Acciones',
    hideHeader: true,
    align: 'end',
    cell: (order) => <ButtonLink to={`/admin/dashboard/pedidos/${order.id}`}>Detalles</ButtonLink>,
  },
];

function OrderTable({ search }: { search: string }): ReactNode {
  const token = searchTokenFor(search);
  const filters = token ? [where('searchTokens', 'array-contains', token)] : [];
  const matching = query(collection(db, 'orders'), ...filters);
  const page = useLivePage<Order>({ key: token, matching, size: PAGE_SIZE });

  if (page.status === 'loading') return <SkeletonRows count={8} />;
  if (page.status === 'failed') {
    return (
      <ErrorState
        title="Error al cargar los pedidos"
        retryLabel="Intentar nuevamente"
        onRetry={page.retry}
      />
    );
  }
  const rows = page.data.rows.filter((order) =>
    containsSearch(search, order.id, order.shipping.fullName),
  );
  return (
    <>
      {rows.length === 0 ? (
        <EmptyState icon={PackageSearch} title="No se encontraron pedidos" />
      ) : (
        <Table caption="Pedidos" rows={rows} rowKey={(order) => order.id} columns={COLUMNS} />
      )}
      <PageLinks page={page.data} label="Páginas de pedidos" />
    </>
  );
}

export function AdminOrdersScreen(): ReactNode {
  const [params, setParams] = useSearchParams();
  const search = params.get('q') ?? '';
  return (
    <Stack>
      <PageMeta title="Gestión de Pedidos" />
      <PageHeader title="Gestión de Pedidos" />
      <SearchBox
        label="Buscar pedidos"
        placeholder="Número de pedido o nombre del cliente"
        maxLength={100}
        value={search}
        onChange={(q) => setParams(q ? { q } : {}, { replace: true, flushSync: true })}
      />
      <OrderTable search={search} />
    </Stack>
  );
}
