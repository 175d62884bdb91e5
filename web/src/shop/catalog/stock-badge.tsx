import { Badge } from '@/ui/badge';
import { LOW_STOCK } from '@domain/catalog/product';
import { formatCount } from '@domain/money';
import type { ReactNode } from 'react';

export function StockBadge({ stock }: { stock: number }): ReactNode {
  if (stock === 0) return <Badge tone="red">Agotado</Badge>;
  return <Badge tone={stock <= LOW_STOCK ? 'yellow' : 'green'}>Stock: {formatCount(stock)}</Badge>;
}
