import { HttpError } from '../http/reply';
import type { Context } from './context';
import { apiDate, DAY_MS, sumPesos } from './formats';
import {
  COLLECTOR_ID,
  type Payment,
  type PaymentStatus,
  type PaymentType,
  type Sale,
} from './model';
import { isExpired, totalOf } from './preferences';

/** By default: approved, by credit card, for the preference's total and reference. */
export interface PayOptions {
  status?: 'approved' | 'pending' | 'in_process' | 'authorized' | 'rejected';
  /** In pesos, like every amount here. */
  amount?: number;
  currency?: string;
  installments?: number;
  /** What the buyer pays the card issuer on top of the amount. */
  interest?: number;
  paymentType?: PaymentType;
  dateOfExpiration?: string;
  externalReference?: string | null;
  /** A buyer who was already paying when the link expired. */
  ignoreExpiry?: boolean;
}

const STATUS_DETAILS: Record<PaymentStatus, string> = {
  approved: 'accredited',
  pending: 'pending_waiting_payment',
  in_process: 'pending_review_manual',
  authorized: 'pending_capture',
  in_mediation: 'pending',
  rejected: 'cc_rejected_other_reason',
  cancelled: 'by_collector',
  refunded: 'refunded',
  charged_back: 'settled',
};

export function isUnsettled({ status }: Payment): boolean {
  return status === 'pending' || status === 'in_process';
}

export function pay(context: Context, preferenceId: string, options: PayOptions = {}): Payment {
  const { store, webhooks } = context;
  const preference = store.preference(preferenceId);
  if (isExpired(preference) && !options.ignoreExpiry) {
    throw new HttpError(400, 'expired_preference', 'The payment link has expired');
  }
  const {
    status = 'approved',
    amount = totalOf(preference),
    paymentType = 'credit_card',
    externalReference = preference.external_reference ?? null,
  } = options;
  const now = apiDate();
  const voucherDeadline = preference.date_of_expiration ?? apiDate(Date.now() + 3 * DAY_MS);
  const payment: Payment = {
    id: store.nextId(),
    status,
    status_detail: STATUS_DETAILS[status],
    external_reference: externalReference,
    currency_id: options.currency ?? 'ARS',
    transaction_amount: amount,
    transaction_amount_refunded: 0,
    transaction_details: { total_paid_amount: sumPesos([amount, options.interest ?? 0]) },
    installments: options.installments ?? 1,
    payment_type_id: paymentType,
    date_created: now,
    date_approved: status === 'approved' ? now : null,
    date_last_updated: now,
    date_of_expiration:
      options.dateOfExpiration ?? (paymentType === 'ticket' ? voucherDeadline : null),
    live_mode: false,
    collector_id: COLLECTOR_ID,
    metadata: preference.metadata ?? {},
    order: { id: store.nextId(), type: 'mercadopago' },
    refunds: [],
  };
  const sale = { preferenceId, payment };
  store.state.sales.push(sale);
  webhooks.announce(sale, 'payment.created');
  return payment;
}

export function changeStatus(context: Context, sale: Sale, status: PaymentStatus): Payment {
  const { payment } = sale;
  // Two changes within one millisecond must still be told apart.
  const now = apiDate(Math.max(Date.now(), Date.parse(payment.date_last_updated) + 1));
  const isPartlyRefunded = status === 'approved' && payment.transaction_amount_refunded > 0;
  payment.status = status;
  payment.status_detail = isPartlyRefunded ? 'partially_refunded' : STATUS_DETAILS[status];
  payment.date_last_updated = now;
  if (status === 'approved') payment.date_approved ??= now;
  context.webhooks.announce(sale, 'payment.updated');
  return payment;
}

export function cancelPayment(context: Context, sale: Sale): Payment {
  if (!isUnsettled(sale.payment)) {
    const message = `A payment that is ${sale.payment.status} cannot be cancelled`;
    throw new HttpError(400, 'invalid_status', message);
  }
  return changeStatus(context, sale, 'cancelled');
}
