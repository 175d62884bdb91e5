export const NAV_LINKS = [
  { to: '/shop', label: 'Shop' },
  { to: '/nosotros', label: 'Nosotros' },
  { to: '/contacto', label: 'Contacto' },
  { to: '/dashboard', label: 'Mis Pedidos' },
];
