import type { Totals } from '@domain/cart/pricing';
import { formatMoney, formatRate } from '@domain/money';
import type { ReactNode } from 'react';
import styles from './totals-list.module.css';

interface TotalsListProps {
  totals: Totals;
  couponCode: string | undefined;
  totalLabel?: string;
}

export function TotalsList({
  totals,
  couponCode,
  totalLabel = 'Total',
}: TotalsListProps): ReactNode {
  return (
    <dl className={styles.totals}>
      <div>
        <dt>Subtotal</dt>
        <dd>{formatMoney(totals.subtotal)}</dd>
      </div>
      {couponCode && (
        <div className={styles.discount}>
          <dt>Descuento ({couponCode})</dt>
          <dd>{formatMoney(-totals.discount)}</dd>
        </div>
      )}
      <div>
        <dt>Impuestos ({formatRate(totals.taxRate)})</dt>
        <dd>{formatMoney(totals.tax)}</dd>
      </div>
      <div className={styles.total}>
        <dt>{totalLabel}</dt>
        <dd>{formatMoney(totals.total)}</dd>
      </div>
    </dl>
  );
}
