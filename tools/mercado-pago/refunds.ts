import { HttpError } from '../http/reply';
import type { Context } from './context';
import { apiDate, sumPesos } from './formats';
import type { Payment, Refund, RefundStatus, Sale } from './model';
import { changeStatus } from './payments';
import { found } from './store';

function refundedAmount({ refunds }: Payment, statuses: RefundStatus[]): number {
  return sumPesos(
    refunds.filter(({ status }) => statuses.includes(status)).map(({ amount }) => amount),
  );
}

function bookRefunds(context: Context, sale: Sale): void {
  const { payment } = sale;
  payment.transaction_amount_refunded = refundedAmount(payment, ['approved']);
  const isWhole = payment.transaction_amount_refunded === payment.transaction_amount;
  changeStatus(context, sale, isWhole ? 'refunded' : payment.status);
}

/** Without an amount, refunds all that is left. */
export function refund(context: Context, sale: Sale, status: RefundStatus, pesos?: number): Refund {
  const { payment } = sale;
  if (payment.status !== 'approved') {
    const message = `A payment that is ${payment.status} cannot be refunded`;
    throw new HttpError(400, 'invalid_status', message);
  }
  const taken = refundedAmount(payment, ['approved', 'in_process']);
  const left = sumPesos([payment.transaction_amount, -taken]);
  const amount = pesos ?? left;
  if (amount <= 0 || amount > left) {
    throw new HttpError(400, 'invalid_amount', `Only ${left} is left to refund`);
  }
  const id = context.store.nextId();
  const created = { id, payment_id: payment.id, amount, status, date_created: apiDate() };
  payment.refunds.push(created);
  if (status !== 'rejected') bookRefunds(context, sale);
  return created;
}

export function settleRefund(
  context: Context,
  id: number,
  status: 'approved' | 'rejected',
): Refund {
  const refunds = context.store.state.sales.flatMap(({ payment }) => payment.refunds);
  const waiting = found(
    refunds.find((candidate) => candidate.id === id && candidate.status === 'in_process'),
    'Refund in process',
  );
  waiting.status = status;
  bookRefunds(context, context.store.sale(waiting.payment_id));
  return waiting;
}
