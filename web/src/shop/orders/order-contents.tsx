import { Stack } from '@/ui/layout';
import { Panel } from '@/ui/panel';
import type { Order } from '@domain/orders/order';
import type { ReactNode } from 'react';
import { OrderLines } from './order-lines';
import { TotalsList } from './totals-list';

export function OrderContents({ order }: { order: Order }): ReactNode {
  return (
    <Panel title="Productos">
      <Stack>
        <OrderLines lines={order.lines} />
        <TotalsList totals={order} couponCode={order.coupon?.code} totalLabel="Total del pedido" />
      </Stack>
    </Panel>
  );
}
