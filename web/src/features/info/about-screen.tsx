import { PageMeta } from '@/shop/page-meta';
import { useSettings } from '@/shop/storefront';
import { ButtonLink } from '@/ui/button';
import { Grid, Stack } from '@/ui/layout';
import { Page } from '@/ui/page';
import { HeartHandshake, MapPin, Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './about-screen.module.css';
import { ShopMap } from './shop-map';

const TAGLINE = 'Acompañamos el cuidado animal desde 2003.';

const VALUES = [
  {
    icon: HeartHandshake,
    title: 'Compromiso',
    text: 'Elegimos cada producto pensando en el animal que lo recibe y en el profesional que lo recomienda.',
  },
  {
    icon: Truck,
    title: 'Distribución',
    text: 'Preparamos tu pedido en nuestro depósito y lo despachamos a cualquier punto del país.',
  },
  {
    icon: MapPin,
    title: 'Ubicación',
    text: 'Detrás de la tienda hay un lugar y un equipo que te atiende. Escríbenos y coordinamos tu visita.',
  },
];

export function AboutScreen(): ReactNode {
  const { name } = useSettings();
  return (
    <Page>
      <PageMeta title="Sobre Nosotros" description={TAGLINE} />
      <Stack gap={6}>
        <div className={styles.intro}>
          <div className={styles.words}>
            <h1>Sobre Nosotros</h1>
            <p className={styles.tagline}>{TAGLINE}</p>
            <p className="muted">
              En {name} abastecemos a pet shops, veterinarias y forrajerías con alimentos, fármacos,
              accesorios y artículos de saneamiento, para que nunca les falte lo que sus clientes
              van a buscar.
            </p>
            <ButtonLink to="/contacto" variant="primary" size="lg">
              Contáctanos
            </ButtonLink>
          </div>
          <img src="/art/benefits.svg" alt="" width={480} height={360} />
        </div>
        <Grid as="ul" min={260}>
          {VALUES.map(({ icon: Icon, title, text }) => (
            <li key={title} className={styles.value}>
              <Icon />
              <h2>{title}</h2>
              <p className="muted">{text}</p>
            </li>
          ))}
        </Grid>
        <ShopMap />
      </Stack>
    </Page>
  );
}
