import { PageMeta } from '@/shop/page-meta';
import { useSettings } from '@/shop/storefront';
import { Container } from '@/ui/page';
import type { ReactNode } from 'react';
import { BenefitsBanner } from './benefits-banner';
import { BrandCarousel } from './brand-carousel';
import { CategoryTiles } from './category-tiles';
import { Hero } from './hero';
import styles from './home-screen.module.css';
import { OffersStrip } from './offers-strip';
import { ShippingBanner } from './shipping-banner';

export function HomeScreen(): ReactNode {
  const { heroTitle, heroText } = useSettings().banners;
  return (
    <>
      <PageMeta title={heroTitle} description={heroText} />
      <Hero />
      <Container className={styles.sections}>
        <CategoryTiles />
        <BenefitsBanner />
        <OffersStrip />
        <ShippingBanner />
        <BrandCarousel />
      </Container>
    </>
  );
}
