import type { ResultOf } from '../domain/callables';
import { transition, type StateChange } from '../domain/orders/transition';
import { refuse } from '../domain/result';
import { db, orders, read } from '../platform/db';
import { readHoldable, saveOrder } from './save-order';

export function changeOrderState(
  orderId: string,
  change: StateChange,
): Promise<ResultOf<'setOrderState'>> {
  return db.runTransaction(async (tx) => {
    const order = await read(tx, orders.doc(orderId));
    if (!order) return refuse('not-found', 'Pedido no encontrado');
    const changed = transition(order, change);
    if (changed === order) return { ok: true };
    return saveOrder(tx, order, changed, await readHoldable(tx, order));
  });
}
