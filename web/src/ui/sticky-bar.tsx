import type { ReactNode } from 'react';
import styles from './sticky-bar.module.css';

export function StickyBar({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.bar}>{children}</div>;
}
