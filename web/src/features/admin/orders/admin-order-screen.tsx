import { useLiveDocument } from '@/firebase/use-live';
import { OrderContents } from '@/shop/orders/order-contents';
import { AdminStateBadge } from '@/shop/orders/state-badge';
import { PageMeta } from '@/shop/page-meta';
import { useRedirect } from '@/shop/use-redirect';
import { DetailList } from '@/ui/detail-list';
import { ErrorState } from '@/ui/error-state';
import { Row, SplitLayout } from '@/ui/layout';
import { PageHeader } from '@/ui/page';
import { Panel } from '@/ui/panel';
import { SkeletonRows } from '@/ui/skeleton';
import { PAYMENT_METHOD_LABELS, PAYMENT_STATUS_LABELS, type Order } from '@domain/orders/order';
import { formatDate } from '@domain/time';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { OrderHistory } from './order-history';
import { StateSelect } from './state-select';

const ORDER_LIST = '/admin/dashboard/pedidos';

function LoadFailure(): ReactNode {
  useRedirect(ORDER_LIST, 3000);
  return (
    <ErrorState
      headingLevel={1}
      title="Error al cargar el pedido"
      message="Volviendo a los pedidos..."
    />
  );
}

function OrderDetail({ order }: { order: Order }): ReactNode {
  const { shipping } = order;
  const aside = (
    <Panel title="Cliente y envío">
      <DetailList
        items={[
          { label: 'Cliente', value: shipping.fullName },
          { label: 'Email', value: shipping.email },
          { label: 'País', value: shipping.country },
          { label: 'Provincia', value: shipping.province },
          { label: 'Ciudad', value: shipping.city },
          { label: 'Código Postal', value: shipping.postalCode },
          { label: 'Calle y número', value: `${shipping.street} ${shipping.streetNumber}` },
          { label: 'Información adicional', value: shipping.additionalInfo },
          { label: 'Método de pago', value: PAYMENT_METHOD_LABELS[order.paymentMethod] },
          { label: 'Pago', value: PAYMENT_STATUS_LABELS[order.paymentStatus] },
        ]}
      />
    </Panel>
  );
  return (
    <>
      <PageHeader
        title={`Pedido ${order.id}`}
        back={{ label: 'Volver a Pedidos', to: ORDER_LIST }}
        description={
          <Row>
            {formatDate(order.createdAt, 'dd/MM/yyyy HH:mm')}
            <AdminStateBadge state={order.state} />
          </Row>
        }
        actions={<StateSelect order={order} />}
      />
      <SplitLayout aside={aside}>
        <OrderContents order={order} />
        <OrderHistory history={order.history} />
      </SplitLayout>
    </>
  );
}

export function AdminOrderScreen(): ReactNode {
  const { orderId = '' } = useParams();
  const order = useLiveDocument<Order>('orders', orderId);
  if (order.status === 'loading') return <SkeletonRows count={3} height={120} />;
  if (order.status === 'failed' || !order.data) return <LoadFailure />;
  return (
    <>
      <PageMeta title={`Pedido ${order.data.id}`} />
      <OrderDetail order={order.data} />
    </>
  );
}
