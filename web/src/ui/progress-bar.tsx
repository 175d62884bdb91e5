import type { ReactNode } from 'react';
import styles from './progress-bar.module.css';

export function ProgressBar({ value, label }: { value: number; label: string }): ReactNode {
  // Rounds down, so that 100% never shows while work remains; 0 of 0 counts as not started.
  const percent = Math.floor(Math.round(Math.min(Math.max(value || 0, 0), 1) * 1e6) / 1e4);
  return (
    <div role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div className={styles.caption}>
        <span>{label}</span>
        <strong className="tabular">{percent}%</strong>
      </div>
      <div className={styles.track}>
        <div className={styles.fill} style={{ translate: `${percent - 100}%` }} />
      </div>
    </div>
  );
}
