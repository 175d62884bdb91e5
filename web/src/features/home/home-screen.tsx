import { PageMeta } from '@/shop/page-meta';
import { useSettings } from '@/shop/storefront';
import type { ReactNode } from 'react';
import { CategoryTiles } from './category-tiles';
import { Hero } from './hero';

export function HomeScreen(): ReactNode {
  const { heroTitle, heroText } = useSettings().banners;
  return (
    <>
      <PageMeta title={heroTitle} description={heroText} />
      <Hero />
      <CategoryTiles />
    </>
  );
}
