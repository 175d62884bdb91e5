import type { PreferenceRequest } from './preference-request';

export type PaymentStatus =
  | 'approved'
  | 'pending'
  | 'in_process'
  | 'authorized'
  | 'in_mediation'
  | 'rejected'
  | 'cancelled'
  | 'refunded'
  | 'charged_back';

export type PaymentType = 'credit_card' | 'debit_card' | 'account_money' | 'ticket';
export type RefundStatus = 'approved' | 'in_process' | 'rejected';

export type Operation =
  | 'create-preference'
  | 'get-preference'
  | 'update-preference'
  | 'get-payment'
  | 'search-payments'
  | 'cancel-payment'
  | 'refund'
  | 'list-refunds';

/** Whose traffic a fault or a listing covers, so that concurrent tests never meet. */
export type Scope = { reference: string } | { payerEmail: string };

/** Every scope that a request, payment or notification falls under. */
export interface Owner {
  references: string[];
  payerEmails: string[];
}

export interface Preference extends PreferenceRequest {
  id: string;
  date_created: string;
  init_point: string;
  sandbox_init_point: string;
}

export interface Refund {
  id: number;
  payment_id: number;
  amount: number;
  status: RefundStatus;
  date_created: string;
}

export interface Payment {
  id: number;
  status: PaymentStatus;
  status_detail: string;
  external_reference: string | null;
  currency_id: string;
  transaction_amount: number;
  transaction_amount_refunded: number;
  transaction_details: { total_paid_amount: number };
  installments: number;
  payment_type_id: PaymentType;
  date_created: string;
  date_approved: string | null;
  date_last_updated: string;
  date_of_expiration: string | null;
  live_mode: boolean;
  collector_id: number;
  metadata: object;
  order: { id: number; type: 'mercadopago' };
  refunds: Refund[];
}

/** Mercado Pago's payments do not name their preference, so the link is kept beside them. */
export interface Sale {
  preferenceId: string;
  payment: Payment;
}

export interface Webhook {
  id: number;
  paymentId: number;
  action: 'payment.created' | 'payment.updated';
  url: string;
  createdAt: string;
  state: 'held' | 'dropped' | 'not-loopback' | 'sending' | 'delivered' | 'given-up';
  /** The HTTP status that each attempt got; 0 when nothing answered. */
  statuses: number[];
}

export interface ApiRequest {
  operation: Operation;
  idempotencyKey: string | null;
  body: string;
  /** Null when no reply was sent. */
  status: number | null;
}

export const COLLECTOR_ID = 100_200_300;

export function isInScope(owner: Owner, scope: Scope): boolean {
  return 'reference' in scope
    ? owner.references.includes(scope.reference)
    : owner.payerEmails.some((email) => email.toLowerCase() === scope.payerEmail.toLowerCase());
}
