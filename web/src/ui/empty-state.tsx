import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './empty-state.module.css';
import tones from './tones.module.css';

interface EmptyStateProps {
  icon: LucideIcon;
  title: ReactNode;
  children?: ReactNode;
  action?: ReactNode;
  headingLevel?: 1 | 2 | 3;
  tone?: 'neutral' | 'success' | 'warning' | 'danger';
}

export function EmptyState({
  icon: Icon,
  title,
  children,
  action,
  headingLevel = 2,
  tone = 'neutral',
}: EmptyStateProps): ReactNode {
  const Heading = `h${headingLevel}` as const;
  return (
    <div className={styles.state}>
      <span className={classNames(styles.emblem, tones[tone === 'neutral' ? 'brand' : tone])}>
        <Icon size={28} strokeWidth={1.75} />
      </span>
      <Heading>{title}</Heading>
      {children && <div className="muted">{children}</div>}
      {action && <div className={styles.action}>{action}</div>}
    </div>
  );
}
