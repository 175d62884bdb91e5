import { Logo } from '@/shop/logo';
import { Container } from '@/ui/page';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './footer.module.css';
import { NAV_LINKS } from './nav-links';

export function Footer(): ReactNode {
  return (
    <footer className={styles.footer}>
      <Container className={styles.inner}>
        <Logo />
        <nav aria-label="Información" className={styles.links}>
          {NAV_LINKS.map(({ to, label }) => (
            <Link key={to} to={to}>
              {label}
            </Link>
          ))}
        </nav>
      </Container>
    </footer>
  );
}
