import { useTier } from '@/shop/session/session';
import { ButtonLink } from '@/ui/button';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './banner.module.css';

const BENEFITS = [
  'Una lista de precios para pet shops, otra para veterinarias y otra para forrajerías.',
  'Stock a la vista antes de comprar.',
  'Repite un pedido anterior o pega tu lista, y el carrito se arma solo.',
];

export function BenefitsBanner(): ReactNode {
  const isCustomer = useTier() !== null;
  return (
    <section className={styles.benefits}>
      <img src="/art/benefits.svg" alt="" width={480} height={360} loading="lazy" />
      <div className={styles.words}>
        <h2>Beneficios para profesionales</h2>
        <ul className={styles.points}>
          {BENEFITS.map((text) => (
            <li key={text}>
              <Check />
              {text}
            </li>
          ))}
        </ul>
        <ButtonLink to={isCustomer ? '/pedido-rapido' : '/registro'} variant="solid" size="lg">
          {isCustomer ? 'Pegar mi lista' : 'Regístrate gratis'}
        </ButtonLink>
      </div>
    </section>
  );
}
