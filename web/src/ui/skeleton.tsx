import type { ReactNode } from 'react';
import styles from './skeleton.module.css';

type Length = number | string;

export function Skeleton({
  width = '100%',
  height = '1em',
}: {
  width?: Length;
  height?: Length;
}): ReactNode {
  return <span aria-hidden className={styles.skeleton} style={{ width, height }} />;
}

export function SkeletonRows({
  count,
  height = 56,
}: {
  count: number;
  height?: Length;
}): ReactNode {
  return (
    <div role="status" className={styles.rows}>
      <span className="visually-hidden">Cargando...</span>
      {Array.from({ length: count }, (_, index) => (
        <Skeleton key={index} height={height} />
      ))}
    </div>
  );
}
