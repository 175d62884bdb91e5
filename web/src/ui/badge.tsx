import type { ComponentProps, ReactNode } from 'react';
import styles from './badge.module.css';
import { classNames } from './class-names';
import tones from './tones.module.css';

export type Tone = 'neutral' | 'brand' | 'yellow' | 'blue' | 'purple' | 'green' | 'red';

export function Badge({
  tone = 'neutral',
  className,
  ...native
}: ComponentProps<'span'> & { tone?: Tone }): ReactNode {
  return <span className={classNames(styles.badge, tones[tone], className)} {...native} />;
}
