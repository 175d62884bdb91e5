import { CATEGORY_INFO, type Category } from '@domain/catalog/product';

export function categoryPath(category: Category): string {
  return `/shop?category=${CATEGORY_INFO[category].slug}`;
}
