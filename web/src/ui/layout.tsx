import type { CSSProperties, HTMLAttributes, ReactNode } from 'react';
import { classNames } from './class-names';
import styles from './layout.module.css';

interface BoxProps extends HTMLAttributes<HTMLElement> {
  gap?: 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8;
  as?: 'div' | 'section' | 'article' | 'aside' | 'nav' | 'ul' | 'ol' | 'li' | 'form' | 'fieldset';
}

interface RowProps extends BoxProps {
  justify?: 'start' | 'center' | 'end' | 'between' | 'space-between';
  align?: CSSProperties['alignItems'];
  wrap?: boolean;
}

function Box({ as: Tag = 'div', gap = 4, style, ...native }: BoxProps): ReactNode {
  return <Tag style={{ gap: `var(--space-${gap})`, ...style }} {...native} />;
}

export function Stack({ className, ...box }: BoxProps): ReactNode {
  return <Box className={classNames(styles.stack, className)} {...box} />;
}

export function Row({
  gap = 3,
  justify,
  align,
  wrap,
  className,
  style,
  ...box
}: RowProps): ReactNode {
  const justifyContent = justify === 'between' ? 'space-between' : justify;
  return (
    <Box
      gap={gap}
      className={classNames(styles.row, wrap && styles.wrap, className)}
      style={{ justifyContent, alignItems: align, ...style }}
      {...box}
    />
  );
}

/** As many equal columns of at least `min` pixels as fit. */
export function Grid({
  min = 240,
  className,
  style,
  ...box
}: BoxProps & { min?: number }): ReactNode {
  const gridTemplateColumns = `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))`;
  return (
    <Box
      className={classNames(styles.grid, className)}
      style={{ gridTemplateColumns, ...style }}
      {...box}
    />
  );
}

export function SplitLayout({
  children,
  aside,
}: {
  children: ReactNode;
  aside: ReactNode;
}): ReactNode {
  return (
    <div className={styles.split}>
      <div className={styles.column}>{children}</div>
      <div className={classNames(styles.column, styles.aside)}>{aside}</div>
    </div>
  );
}
