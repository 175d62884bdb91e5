import { useTier } from '@/shop/session/session';
import { useSettings } from '@/shop/storefront';
import { ButtonLink } from '@/ui/button';
import { Container } from '@/ui/page';
import { ArrowRight, CreditCard, Store, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './hero.module.css';

const ASSURANCES = [
  { icon: Store, text: 'Precios para tu rubro' },
  { icon: Truck, text: 'Envíos a todo el país' },
  { icon: CreditCard, text: 'Pagas como prefieras' },
];

export function Hero(): ReactNode {
  const { heroTitle, heroText } = useSettings().banners;
  const isCustomer = useTier() !== null;
  return (
    <section className={styles.hero}>
      <Container className={styles.inner}>
        <div className={styles.words}>
          <p className={styles.eyebrow}>Venta exclusiva a profesionales</p>
          <h1>{heroTitle}</h1>
          <p className={styles.lead}>{heroText}</p>
          <div className={styles.actions}>
            <ButtonLink to="/shop" variant="primary" size="lg">
              Comprar ahora <ArrowRight size={18} />
            </ButtonLink>
            <ButtonLink
              to={isCustomer ? '/habituales' : '/registro'}
              size="lg"
              className={styles.outline}
            >
              {isCustomer ? 'Reponer' : 'Crear cuenta'}
            </ButtonLink>
          </div>
        </div>
        <img src="/art/hero.svg" alt="" width={720} height={540} fetchPriority="high" />
        <ul className={styles.assurances}>
          {ASSURANCES.map(({ icon: Icon, text }) => (
            <li key={text}>
              <Icon size={20} />
              {text}
            </li>
          ))}
        </ul>
      </Container>
    </section>
  );
}
