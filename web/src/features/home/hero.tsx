import { useSettings } from '@/shop/storefront';
import { ButtonLink } from '@/ui/button';
import { Container } from '@/ui/page';
import type { ReactNode } from 'react';
import styles from './hero.module.css';

export function Hero(): ReactNode {
  const { heroTitle, heroText } = useSettings().banners;
  return (
    <section className={styles.hero}>
      <Container className={styles.inner}>
        <div className={styles.words}>
          <h1>{heroTitle}</h1>
          <p>{heroText}</p>
          <ButtonLink to="/shop" variant="primary" size="lg">
            Comprar ahora
          </ButtonLink>
        </div>
        <img src="/art/hero.svg" alt="" width={720} height={540} fetchPriority="high" />
      </Container>
    </section>
  );
}
