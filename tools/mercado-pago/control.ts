import { commandCaller, type Remote } from '../http/commands';
import type { ApiFault } from './faults';
import type {
  ApiRequest,
  Payment,
  PaymentStatus,
  Preference,
  Refund,
  RefundStatus,
  Scope,
  Webhook,
} from './model';
import type { PayOptions } from './payments';

/** Amounts are pesos and lists are oldest first. Changing a payment does not wait for its webhook. */
export interface SimulatorCommands {
  pay(preferenceId: string, options?: PayOptions): Payment;
  /** Any status may follow any other, but only an approved payment can be refunded. */
  setPaymentStatus(paymentId: number, status: PaymentStatus): Payment;
  /** A refund that the seller makes in Mercado Pago's own panel. */
  refund(paymentId: number, amount?: number): Refund;
  settleRefund(refundId: number, status: 'approved' | 'rejected'): Refund;

  preferences(scope: Scope): Preference[];
  payments(scope: Scope): Payment[];
  refunds(scope: Scope): Refund[];
  requests(scope: Scope): ApiRequest[];
  webhooks(scope: Scope): Webhook[];

  holdWebhooks(scope: Scope): void;
  dropWebhooks(scope: Scope): void;
  /** Stops holding or dropping, and sends those held, one after the other. */
  releaseWebhooks(scope: Scope, order?: 'oldest-first' | 'newest-first'): Promise<Webhook[]>;
  /** Sends any webhooks in this order, even ones held, dropped or already delivered. */
  sendWebhooks(ids: number[]): Promise<Webhook[]>;

  /** The search keeps showing the payments as they are now. */
  lagSearch(scope: Scope): void;
  failApi(scope: Scope, fault: ApiFault): void;
  answerRefundsWith(scope: Scope, status: RefundStatus): void;
  /** Lifts every fault set with this same scope. Webhooks already held stay held. */
  clearFaults(scope: Scope): void;
}

export function simulatorControl(url: string): Remote<SimulatorCommands> {
  const command = commandCaller<SimulatorCommands>(url);
  return {
    pay: command('pay'),
    setPaymentStatus: command('setPaymentStatus'),
    refund: command('refund'),
    settleRefund: command('settleRefund'),
    preferences: command('preferences'),
    payments: command('payments'),
    refunds: command('refunds'),
    requests: command('requests'),
    webhooks: command('webhooks'),
    holdWebhooks: command('holdWebhooks'),
    dropWebhooks: command('dropWebhooks'),
    releaseWebhooks: command('releaseWebhooks'),
    sendWebhooks: command('sendWebhooks'),
    lagSearch: command('lagSearch'),
    failApi: command('failApi'),
    answerRefundsWith: command('answerRefundsWith'),
    clearFaults: command('clearFaults'),
  };
}
