import type { Instant } from '../time';
import type { Actor, Order, OrderFlag } from './order';
import { STATE_TRAITS, type OrderState } from './states';

export interface StateChange {
  to: OrderState;
  by: Actor;
  at: Instant;
  /** On cancelling a shipped order: the goods are back on the shelf. */
  goodsReturned?: boolean;
}

/** What an order starts (1) or stops (-1) holding. */
export interface Holdings {
  stock: -1 | 0 | 1;
  couponUse: -1 | 0 | 1;
}

function holdsStockAfter(order: Order, { to, goodsReturned }: StateChange): boolean {
  if (STATE_TRAITS[to].live) return true;
  const { shipped, live } = STATE_TRAITS[order.state];
  const goodsAreOut = shipped || (!live && order.holdsStock);
  return goodsAreOut && !goodsReturned;
}

function withFlag(order: Order, flag: OrderFlag, raised: boolean): Order {
  const others = order.flags.filter((other) => other !== flag);
  const flags = raised ? [...others, flag] : others;
  return { ...order, flags, flagged: flags.length > 0 };
}

/** The order after a change of state; the very same object when nothing changes. */
export function transition(order: Order, change: StateChange): Order {
  const { to, by, at } = change;
  const holdsStock = holdsStockAfter(order, change);
  if (to === order.state && holdsStock === order.holdsStock) return order;

  const paidOffline = to === 'ABONADO' && order.paymentStatus !== 'paid';
  const paymentStatus = paidOffline ? 'paid' : order.paymentStatus;
  const note = [
    `De ${STATE_TRAITS[order.state].label} a ${STATE_TRAITS[to].label}`,
    paidOffline && 'pago registrado a mano',
    holdsStock !== order.holdsStock && (holdsStock ? 'stock reservado' : 'stock repuesto'),
    holdsStock && !STATE_TRAITS[to].live && 'la mercadería no volvió',
  ]
    .filter(Boolean)
    .join('; ');

  const history = [...order.history, { at, by, state: to, note }];
  const changed: Order = { ...order, state: to, holdsStock, paymentStatus, history };
  return withFlag(changed, 'refund-due', !STATE_TRAITS[to].live && paymentStatus === 'paid');
}

function step(before: boolean, after: boolean): -1 | 0 | 1 {
  if (before === after) return 0;
  return after ? 1 : -1;
}

/** `before` is null for a new order. */
export function holdingsChange(before: Order | null, after: Order): Holdings {
  return {
    stock: step(before?.holdsStock ?? false, after.holdsStock),
    couponUse: step(
      before ? STATE_TRAITS[before.state].live : false,
      STATE_TRAITS[after.state].live,
    ),
  };
}
