import { Navigate, type RouteObject } from 'react-router-dom';
import { lazyPage } from './lazy-page';

export const ADMIN_ROUTES: RouteObject[] = [
  { index: true, element: <Navigate to="pedidos" replace /> },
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
];
