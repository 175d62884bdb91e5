import type { ComponentProps, ReactNode } from 'react';
import styles from './row-list.module.css';

/** The frame around a list of `ProductRow`s, one in each `li`. */
export function RowList(list: Omit<ComponentProps<'ul'>, 'className'>): ReactNode {
  return <ul className={styles.list} {...list} />;
}
