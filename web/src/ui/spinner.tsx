import { LoaderCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './spinner.module.css';

export function Spinner({ label = 'Cargando...' }: { label?: string }): ReactNode {
  return (
    <div role="status" className={styles.block}>
      <LoaderCircle size={32} className={styles.turning} />
      <p className="muted">{label}</p>
    </div>
  );
}
