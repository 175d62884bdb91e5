import { ProductPicture } from '@/shop/catalog/product-picture';
import { ProductPrice } from '@/shop/catalog/product-price';
import { useCardList } from '@/shop/catalog/use-cards';
import { useFacets } from '@/shop/catalog/use-facets';
import { Stack } from '@/ui/layout';
import { countProducts } from '@domain/catalog/browse';
import type { Product } from '@domain/catalog/product';
import { productPath } from '@domain/catalog/product-path';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './related-products.module.css';

const SHOWN = 4;

/** Others of its brand and category or, where it is the brand's only one, of its category. */
export function RelatedProducts({ product }: { product: Product }): ReactNode {
  const { category, brand } = product;
  const sameBrand = { category, brands: [brand] };
  const hasSiblings = countProducts(useFacets(), sameBrand) > 1;
  // One more than is shown, since the product itself may be among them.
  const { cardAt } = useCardList(hasSiblings ? sameBrand : { category, brands: [] }, 0, SHOWN + 1);
  const cards = Array.from({ length: SHOWN + 1 }, (_, index) => cardAt(index))
    .filter((card) => card !== undefined)
    .filter(({ id }) => id !== product.id)
    .slice(0, SHOWN);
  if (cards.length === 0) return null;

  return (
    <Stack as="section" aria-label="Productos relacionados">
      <h2>Productos relacionados</h2>
      <ul className={styles.cards}>
        {cards.map((card) => (
          <li key={card.id}>
            <Link to={productPath(card)} className={styles.link}>
              <ProductPicture url={card.thumbUrl} size={160} />
              {card.name}
            </Link>
            <ProductPrice product={card} />
          </li>
        ))}
      </ul>
    </Stack>
  );
}
