import { useFacets } from '@/shop/catalog/use-facets';
import { categoryPath } from '@/shop/category-path';
import { countOf } from '@/shop/count-of';
import { countProducts } from '@domain/catalog/browse';
import { CATEGORIES, CATEGORY_INFO } from '@domain/catalog/product';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './category-tiles.module.css';
import { Section } from './section';

function describeCount(count: number): string {
  return count === 0 ? 'Próximamente' : countOf(count, 'producto', 'productos');
}

export function CategoryTiles(): ReactNode {
  const facets = useFacets();
  return (
    <Section title="Compra por categoría" subtitle="Todo tu surtido, en un solo pedido.">
      <ul className={styles.tiles}>
        {CATEGORIES.map((category) => {
          const { label, slug } = CATEGORY_INFO[category];
          return (
            <li key={slug}>
              <Link to={categoryPath(category)} className={styles[slug]}>
                <img
                  src={`/art/category-${slug}.svg`}
                  alt=""
                  width={320}
                  height={240}
                  loading="lazy"
                />
                <strong>{label}</strong>
                <span>
                  {describeCount(countProducts(facets, { category, brands: [] }))}
                  <ArrowRight size={18} />
                </span>
              </Link>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
