import { call } from '@/firebase/call';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Checkbox, SelectField } from '@/ui/field';
import { Stack } from '@/ui/layout';
import type { Order } from '@domain/orders/order';
import { ORDER_STATES, STATE_TRAITS, type OrderState } from '@domain/orders/states';
import { useState, type ReactNode } from 'react';
import { toast } from 'react-hot-toast';

export function StateSelect({ order }: { order: Order }): ReactNode {
  const [saving, setSaving] = useState<OrderState | null>(null);
  const [askingReturn, setAskingReturn] = useState(false);
  const [goodsReturned, setGoodsReturned] = useState(false);

  async function save(state: OrderState): Promise<void> {
    setSaving(state);
    const result = await call('setOrderState', { orderId: order.id, state, goodsReturned });
    setSaving(null);
    stopAsking();
    if (result.ok) toast.success(`Pedido ${order.id}: ${STATE_TRAITS[state].label}`);
    else toast.error(`Error al actualizar el estado del pedido. ${result.message}`);
  }

  function stopAsking(): void {
    setAskingReturn(false);
    setGoodsReturned(false);
  }

  function choose(state: OrderState): void {
    if (saving) return;
    if (state === 'CANCELADO' && STATE_TRAITS[order.state].shipped) setAskingReturn(true);
    else void save(state);
  }

  return (
    <>
      <SelectField
        label={`Estado del pedido ${order.id}`}
        hideLabel
        value={saving ?? order.state}
        aria-busy={saving !== null}
        onChange={(event) => choose(event.target.value as OrderState)}
      >
        {ORDER_STATES.map((state) => (
          <option key={state} value={state}>
            {STATE_TRAITS[state].label}
          </option>
        ))}
      </SelectField>
      <ConfirmDialog
        open={askingReturn}
        title="Cancelar un pedido ya enviado"
        confirmLabel="Cancelar el pedido"
        danger
        busy={saving !== null}
        onConfirm={() => void save('CANCELADO')}
        onClose={stopAsking}
      >
        <Stack gap={2}>
          <p>El stock se repone solo si la mercadería volvió al depósito.</p>
          <Checkbox
            label="La mercadería volvió"
            checked={goodsReturned}
            onChange={(event) => setGoodsReturned(event.target.checked)}
          />
        </Stack>
      </ConfirmDialog>
    </>
  );
}
