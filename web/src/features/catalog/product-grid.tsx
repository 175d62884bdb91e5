import { useCardList } from '@/shop/catalog/use-cards';
import type { CatalogFilter } from '@domain/catalog/browse';
import { useRef, type CSSProperties, type ReactNode } from 'react';
import { ProductCard, ProductCardSkeleton } from './product-card';
import styles from './product-grid.module.css';
import { useVisibleRange, type VisibleRange } from './use-visible-range';

const EAGER_PICTURES = 4;

interface ProductGridProps {
  filter: CatalogFilter;
  /** Where this grid starts in the filtered list. */
  offset?: number;
  count: number;
  /** How many cards to draw before the screen can be measured, as when prerendering. */
  firstScreen: number;
}

function Cards(props: ProductGridProps & VisibleRange): ReactNode {
  const { filter, offset = 0, firstScreen, start, end } = props;
  const { cardAt } = useCardList(filter, offset + start, end - start);
  return Array.from({ length: end - start }, (_, step) => {
    const index = start + step;
    const card = cardAt(offset + index);
    const eager = index < Math.min(firstScreen, EAGER_PICTURES);
    return (
      <li key={card?.id ?? index}>
        {card ? <ProductCard card={card} eager={eager} /> : <ProductCardSkeleton />}
      </li>
    );
  });
}

/** Takes its full height at once, so scrolling and Back land right, but draws only nearby rows. */
export function ProductGrid(props: ProductGridProps): ReactNode {
  const { count, firstScreen } = props;
  const grid = useRef<HTMLDivElement>(null);
  const range = useVisibleRange(grid, count, firstScreen);
  const sizes = {
    '--rows-of-2': Math.ceil(count / 2),
    '--rows-of-4': Math.ceil(count / 4),
    '--skipped': range.start,
  };
  return (
    <div ref={grid} className={styles.grid} style={sizes as CSSProperties}>
      {range.end > range.start && (
        <ul className={styles.cards}>
          <Cards {...props} {...range} />
        </ul>
      )}
    </div>
  );
}
