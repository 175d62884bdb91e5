import { BankDetails } from '@/shop/orders/bank-details';
import { ChoiceCards } from '@/ui/choice-cards';
import { Stack } from '@/ui/layout';
import type { PaymentMethod } from '@domain/orders/order';
import { useField } from 'formik';
import { Banknote, Landmark } from 'lucide-react';
import type { ReactNode } from 'react';

const METHODS = [
  {
    value: 'transferencia',
    label: 'Transferencia',
    description: 'Preparamos el pedido cuando se acredita.',
    icon: Landmark,
  },
  {
    value: 'efectivo',
    label: 'Contraentrega',
    description: 'Pagas en efectivo al recibir el pedido.',
    icon: Banknote,
  },
] as const;

export function PaymentFields(): ReactNode {
  const [{ name, value }, , { setValue }] = useField<PaymentMethod>('paymentMethod');
  return (
    <Stack>
      <ChoiceCards
        legend="Método de Pago"
        hideLegend
        name={name}
        value={value}
        options={METHODS}
        onChange={(method) => void setValue(method)}
      />
      {value === 'transferencia' && <BankDetails />}
    </Stack>
  );
}
