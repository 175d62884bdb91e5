import { formatCount } from '@domain/money';

/** `1 pedido`, `1.200 pedidos`. */
export function countedOrders(count: number): string {
  return `${formatCount(count)} ${count === 1 ? 'pedido' : 'pedidos'}`;
}
