import { Container } from '@/ui/page';
import { CATEGORIES, CATEGORY_INFO } from '@domain/catalog/product';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './category-tiles.module.css';

export function CategoryTiles(): ReactNode {
  return (
    <Container className={styles.section}>
      <h2>Compra por categoría</h2>
      <ul className={styles.tiles}>
        {CATEGORIES.map((category) => CATEGORY_INFO[category]).map(({ label, slug }) => (
          <li key={slug}>
            <Link to={`/shop?category=${slug}`}>
              <img
                src={`/art/category-${slug}.svg`}
                alt=""
                width={320}
                height={240}
                loading="lazy"
              />
              {label}
            </Link>
          </li>
        ))}
      </ul>
    </Container>
  );
}
