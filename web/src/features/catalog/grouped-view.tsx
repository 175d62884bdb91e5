import type { Facet } from '@domain/catalog/front';
import { CATEGORIES, CATEGORY_INFO } from '@domain/catalog/product';
import { formatCount, sum } from '@domain/money';
import { memo, type ReactNode } from 'react';
import styles from './grouped-view.module.css';
import { ProductGrid } from './product-grid';

const FIRST_SCREEN = 8;

function BrandGroup({ facet, firstScreen }: { facet: Facet; firstScreen: number }): ReactNode {
  const { category, brand, count } = facet;
  return (
    <div>
      <h3 className={styles.brand}>
        <span>{category === 'ACCESORIOS' ? 'Subcategoría' : 'Marca'}</span> {brand}{' '}
        <span>({formatCount(count)})</span>
      </h3>
      <ProductGrid query={{ category, brands: [brand] }} count={count} firstScreen={firstScreen} />
    </div>
  );
}

/** A page holds four categories and there are four, so this view is always one page. */
export const GroupedView = memo(function GroupedView({
  facets,
}: {
  facets: readonly Facet[];
}): ReactNode {
  const leading = facets.slice(0, FIRST_SCREEN);
  function firstScreenOf(facet: Facet): number {
    if (!leading.includes(facet)) return 0;
    const above = sum(leading.slice(0, leading.indexOf(facet)).map(({ count }) => count));
    return Math.max(0, FIRST_SCREEN - above);
  }

  return CATEGORIES.map((category) => {
    const groups = facets.filter((facet) => facet.category === category);
    if (groups.length === 0) return null;
    return (
      <section key={category} className={styles.category}>
        <h2>{CATEGORY_INFO[category].label}</h2>
        {groups.map((facet) => (
          <BrandGroup key={facet.brand} facet={facet} firstScreen={firstScreenOf(facet)} />
        ))}
      </section>
    );
  });
});
