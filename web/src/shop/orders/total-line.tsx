import { Row } from '@/ui/layout';
import { formatMoney, type Cents } from '@domain/money';
import type { ReactNode } from 'react';
import styles from './total-line.module.css';

/** Repeats the total beside the main button on phones, where the breakdown may be off screen. */
export function TotalLine({ total }: { total: Cents }): ReactNode {
  return (
    <div className={styles.phoneOnly} aria-hidden>
      <Row justify="between">
        <span className="muted">A pagar, con impuestos</span>
        <strong className="tabular">{formatMoney(total)}</strong>
      </Row>
    </div>
  );
}
