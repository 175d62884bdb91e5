import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './logo.module.css';
import { useSettings } from './storefront';

export function Logo(): ReactNode {
  const { name } = useSettings();
  return (
    <Link to="/" className={styles.logo}>
      <img src="/art/logo.svg" alt="" width={34} height={34} />
      <span>{name}</span>
    </Link>
  );
}
