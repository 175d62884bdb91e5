import type { RouteObject } from 'react-router-dom';
import { lazyPage } from './lazy-page';

export const ADMIN_ROUTES: RouteObject[] = [
  {
    index: true,
    lazy: lazyPage(() => import('@/features/admin/dashboard/dashboard-screen'), 'DashboardScreen'),
  },
  {
    path: 'pedidos',
    lazy: lazyPage(
      () => import('@/features/admin/orders/admin-orders-screen'),
      'AdminOrdersScreen',
    ),
  },
  {
    path: 'pedidos/:orderId',
    lazy: lazyPage(() => import('@/features/admin/orders/admin-order-screen'), 'AdminOrderScreen'),
  },
  {
    path: 'pedidos/:orderId/preparacion',
    lazy: lazyPage(
      () => import('@/features/admin/orders/picking-sheet-screen'),
      'PickingSheetScreen',
    ),
  },
  {
    path: 'usuarios',
    lazy: lazyPage(() => import('@/features/admin/users/users-screen'), 'UsersScreen'),
  },
  {
    path: 'cupones',
    lazy: lazyPage(() => import('@/features/admin/coupons/coupons-screen'), 'CouponsScreen'),
  },
  {
    path: 'productos',
    lazy: lazyPage(() => import('@/features/admin/products/products-screen'), 'ProductsScreen'),
  },
  {
    path: 'precios/*',
    lazy: lazyPage(
      () => import('@/features/admin/price-lists/price-lists-screen'),
      'PriceListsScreen',
    ),
  },
  {
    path: 'pagos',
    lazy: lazyPage(
      () => import('@/features/admin/payments/flagged-orders-screen'),
      'FlaggedOrdersScreen',
    ),
  },
  {
    path: 'mensajes',
    lazy: lazyPage(() => import('@/features/admin/messages/messages-screen'), 'MessagesScreen'),
  },
  {
    path: 'ajustes',
    lazy: lazyPage(() => import('@/features/admin/settings/settings-screen'), 'SettingsScreen'),
  },
  { path: 'perfil', lazy: lazyPage(() => import('./routes/account'), 'AdminProfileRoute') },
  { path: '*', lazy: lazyPage(() => import('./routes/admin'), 'AdminNotFoundRoute') },
];
