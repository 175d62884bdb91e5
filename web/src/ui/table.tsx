import type { Key, ReactNode } from 'react';
import styles from './table.module.css';

export interface Column<T> {
  header: string;
  cell: (row: T) => ReactNode;
  align?: 'start' | 'center' | 'end' | 'left' | 'right';
  hideHeader?: boolean;
}

interface TableProps<T> {
  caption: string;
  rows: readonly T[];
  rowKey: (row: T, index: number) => Key;
  /** On phones each row becomes a card, with the first column as its title. */
  columns: readonly Column<T>[];
}

export function Table<T>({ caption, rows, rowKey, columns }: TableProps<T>): ReactNode {
  return (
    <div className={styles.frame}>
      <table className={styles.table}>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {columns.map(({ header, align, hideHeader }) => (
              <th key={header} scope="col" data-align={align}>
                {hideHeader ? <span className="visually-hidden">{header}</span> : header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={rowKey(row, index)}>
              {columns.map(({ header, cell, align, hideHeader }) => (
                <td key={header} data-align={align} data-label={hideHeader ? undefined : header}>
                  <div className={styles.value}>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
