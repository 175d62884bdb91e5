import { useSignOut } from '@/shop/session/use-sign-out';
import { Button, IconButton } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { Page } from '@/ui/page';
import { ClipboardList, LogOut, Menu, Store } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, NavLink, Outlet } from 'react-router-dom';
import styles from './admin-layout.module.css';

const SECTIONS = [
  { to: '/admin/dashboard/pedidos', label: 'Pedidos', icon: ClipboardList },
  { to: '/shop', label: 'Ver la tienda', icon: Store },
];

function AdminNav({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const signOut = useSignOut('Sesión cerrada correctamente');
  return (
    <nav aria-label="Administración" className={styles.nav}>
      {SECTIONS.map(({ to, label, icon: Icon }) => (
        <NavLink key={to} to={to} onClick={onNavigate}>
          <Icon size={18} />
          {label}
        </NavLink>
      ))}
      <Button icon={LogOut} onClick={signOut}>
        Cerrar sesión
      </Button>
    </nav>
  );
}

export function AdminLayout(): ReactNode {
  const [drawerOpen, setDrawerOpen] = useState(false);
  const closeDrawer = (): void => setDrawerOpen(false);
  return (
    <div className={styles.layout}>
      <header className={styles.sidebar}>
        <IconButton
          icon={Menu}
          label="Menú"
          className={styles.menu}
          onClick={() => setDrawerOpen(true)}
        />
        <Link to="/admin/dashboard" className={styles.title}>
          Panel Administrador
        </Link>
        <div className={styles.wideOnly}>
          <AdminNav />
        </div>
      </header>
      <Dialog open={drawerOpen} placement="left" title="Menú" onClose={closeDrawer}>
        <AdminNav onNavigate={closeDrawer} />
      </Dialog>
      <main tabIndex={-1}>
        <Page>
          <Outlet />
        </Page>
      </main>
    </div>
  );
}
