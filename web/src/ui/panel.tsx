import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './panel.module.css';

type PanelProps = Omit<ComponentProps<'section'>, 'title'> & {
  title?: ReactNode;
  actions?: ReactNode;
};

export function Panel({ title, actions, className, children, ...native }: PanelProps): ReactNode {
  return (
    <section className={classNames(styles.panel, className)} {...native}>
      {(title || actions) && (
        <div className={styles.header}>
          {title && <h2>{title}</h2>}
          {actions && <div className={styles.actions}>{actions}</div>}
        </div>
      )}
      {children}
    </section>
  );
}
