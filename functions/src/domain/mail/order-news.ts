import type { Order } from '../orders/order';
import { STATE_TRAITS } from '../orders/states';

export type OrderNews = 'received' | 'paid' | 'shipped' | 'cancelled';

/** A Mercado Pago order exists before its buyer has decided, so it is no news until money moves. */
function isCommitted(order: Order): boolean {
  return order.paymentMethod !== 'mercadopago' || order.paymentStatus !== 'unpaid';
}

/** What a change to an order is worth a mail about, if anything. `before` is null for a new one. */
export function orderNews(before: Order | null, after: Order): OrderNews | null {
  if (!after.listed) return null;
  const { live, shipped } = STATE_TRAITS[after.state];
  if (!live) return before && STATE_TRAITS[before.state].live ? 'cancelled' : null;
  if (!before || !isCommitted(before)) {
    if (isCommitted(after)) return 'received';
    if (!before) return null;
  }
  if (shipped && after.state === 'ENVIADO' && !STATE_TRAITS[before.state].shipped) return 'shipped';
  return after.paymentStatus === 'paid' && before.paymentStatus !== 'paid' ? 'paid' : null;
}
