import { call } from '@/firebase/call';
import { useLeaveToPay } from '@/shop/orders/use-leave-to-pay';
import { Button } from '@/ui/button';
import type { Order } from '@domain/orders/order';
import { isPayable } from '@domain/payments/standing';
import { useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';

const NO_LINK = 'Error al inicializar Mercado Pago. Intenta de nuevo en unos minutos.';

/** Draws nothing for an order that cannot be paid through Mercado Pago. */
export function PayNowButton({ order }: { order: Order }): ReactNode {
  const [asking, setAsking] = useState(false);
  const { leaving, leaveTo } = useLeaveToPay();

  async function pay(): Promise<void> {
    setAsking(true);
    const result = await call('payOrder', { orderId: order.id });
    setAsking(false);
    if (result.ok) {
      leaveTo(result.payUrl);
      return;
    }
    const message = result.code === 'payments-down' ? NO_LINK : result.message;
    toast.error(message, { duration: 5000 });
  }

  if (!isPayable(order)) return null;
  return (
    <Button variant="primary" busy={asking || leaving} onClick={() => void pay()}>
      Pagar ahora
    </Button>
  );
}
