import type { ReactNode } from 'react';
import styles from './detail-list.module.css';

interface Detail {
  label: string;
  value: ReactNode;
}

export function DetailList({ items }: { items: readonly Detail[] }): ReactNode {
  const filled = items.filter(({ value }) => Boolean(value) || value === 0);
  return (
    <dl className={styles.list}>
      {filled.map(({ label, value }) => (
        <div key={label}>
          <dt className="muted">{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
