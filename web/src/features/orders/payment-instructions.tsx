import { BankDetails } from '@/shop/orders/bank-details';
import type { Order } from '@domain/orders/order';
import type { ReactNode } from 'react';

/** What the buyer still has to do to pay, if anything. */
export function PaymentInstructions({ order }: { order: Order }): ReactNode {
  const awaitsPayment = order.state === 'PENDIENTE' && order.paymentStatus === 'unpaid';
  return awaitsPayment && order.paymentMethod === 'transferencia' ? <BankDetails /> : null;
}
