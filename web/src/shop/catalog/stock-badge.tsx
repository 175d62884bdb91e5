import { Badge } from '@/ui/badge';
import { formatCount } from '@domain/money';
import type { ReactNode } from 'react';

const FEW = 10;

export function StockBadge({ stock }: { stock: number }): ReactNode {
  if (stock === 0) return <Badge tone="red">Agotado</Badge>;
  return <Badge tone={stock <= FEW ? 'yellow' : 'green'}>Stock: {formatCount(stock)}</Badge>;
}
