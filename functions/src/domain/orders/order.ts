import type { Business } from '../accounts/account';
import type { PricedLine, Totals } from '../cart/pricing';
import type { Tier } from '../tiers';
import type { Instant } from '../time';
import type { Shipping } from './shipping';
import type { OrderState } from './states';

export const PAYMENT_METHODS = ['transferencia', 'efectivo'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const PAYMENT_METHOD_LABELS: Record<PaymentMethod, string> = {
  transferencia: 'Transferencia',
  efectivo: 'Efectivo',
};

export type PaymentStatus = 'unpaid' | 'paid';

export const PAYMENT_STATUS_LABELS: Record<PaymentStatus, string> = {
  unpaid: 'Sin pagar',
  paid: 'Pagado',
};

/** Something that an administrator has to decide. */
export type OrderFlag = 'refund-due';

export interface OrderLine extends PricedLine {
  code: string;
  name: string;
}

export interface Actor {
  kind: 'customer' | 'admin' | 'system';
  id: string;
  name: string;
}

export interface HistoryEntry {
  at: Instant;
  by: Actor;
  /** The state that the order was left in. */
  state: OrderState;
  note: string;
}

/** `orders/{id}`: a record, with its own copy of everything it was priced from. */
export interface Order extends Totals {
  /** Also the number that people read out: `261225-7K4QMD`. */
  id: string;
  createdAt: Instant;
  customerId: string;
  tier: Tier;
  business: Business;
  shipping: Shipping;
  lines: OrderLine[];
  coupon: { id: string; code: string } | null;
  state: OrderState;
  /** Whether its units are out of `stock`. True of a cancelled order whose goods never came back. */
  holdsStock: boolean;
  paymentMethod: PaymentMethod;
  paymentStatus: PaymentStatus;
  flags: OrderFlag[];
  /** Mirrors `flags`, because Firestore cannot ask for a non-empty array. */
  flagged: boolean;
  /** Whether the buyer's list shows it. */
  listed: boolean;
  history: HistoryEntry[];
  searchTokens: string[];
}
