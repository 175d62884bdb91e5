import { Badge, type Tone } from '@/ui/badge';
import { STATE_TRAITS, type OrderState } from '@domain/orders/states';
import type { ReactNode } from 'react';

const TONES: Record<OrderState, Tone> = {
  PENDIENTE: 'yellow',
  ABONADO: 'brand',
  EN_PROCESO: 'blue',
  ENVIADO: 'green',
  COMPLETADO: 'green',
  CANCELADO: 'red',
};

export function StateBadge({ state }: { state: OrderState }): ReactNode {
  return <Badge tone={TONES[state]}>{STATE_TRAITS[state].label.toUpperCase()}</Badge>;
}

/** An administrator has to tell shipped from completed at a glance. */
export function AdminStateBadge({ state }: { state: OrderState }): ReactNode {
  const tone = state === 'ENVIADO' ? 'purple' : TONES[state];
  return <Badge tone={tone}>{STATE_TRAITS[state].label.toLowerCase()}</Badge>;
}
