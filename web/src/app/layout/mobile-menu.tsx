import { useSession } from '@/shop/session/session';
import { useSignOut } from '@/shop/session/use-sign-out';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import styles from './mobile-menu.module.css';
import { NAV_LINKS } from './nav-links';

export function MobileMenu({ onClose }: { onClose: () => void }): ReactNode {
  const signedIn = useSession().status !== 'guest';
  const signOut = useSignOut('¡Sesión cerrada correctamente!');
  const signOutButton = (
    <Button
      icon={LogOut}
      block
      onClick={() => {
        onClose();
        signOut();
      }}
    >
      Cerrar sesión
    </Button>
  );
  return (
    <Dialog open placement="left" title="Menú" onClose={onClose} footer={signedIn && signOutButton}>
      <nav aria-label="Menú" className={styles.links}>
        {[{ to: '/', label: 'Inicio' }, ...NAV_LINKS].map(({ to, label }) => (
          <NavLink key={to} to={to} onClick={onClose}>
            {label}
          </NavLink>
        ))}
      </nav>
    </Dialog>
  );
}
