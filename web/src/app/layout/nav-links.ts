export const NAV_LINKS = [
  { to: '/shop', label: 'Shop' },
  { to: '/pedido-rapido', label: 'Pedido rápido' },
  { to: '/habituales', label: 'Mis habituales' },
  { to: '/dashboard', label: 'Mis Pedidos' },
  { to: '/nosotros', label: 'Nosotros' },
  { to: '/contacto', label: 'Contacto' },
];
