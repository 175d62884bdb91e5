import type { RouteObject } from 'react-router-dom';
import { lazyPage } from './lazy-page';
import { NotFoundPage } from './status-pages';

export const STOREFRONT_ROUTES: RouteObject[] = [
  { index: true, lazy: lazyPage(() => import('@/features/home/home-screen'), 'HomeScreen') },
  { path: 'shop', lazy: lazyPage(() => import('@/features/catalog/shop-screen'), 'ShopScreen') },
  { path: 'login', lazy: lazyPage(() => import('./routes/account'), 'LoginRoute') },
  { path: 'registro', lazy: lazyPage(() => import('./routes/account'), 'RegisterRoute') },
  { path: 'carrito', lazy: lazyPage(() => import('./routes/buying'), 'CartRoute') },
  { path: 'checkout', lazy: lazyPage(() => import('./routes/buying'), 'CheckoutRoute') },
  { path: 'dashboard', lazy: lazyPage(() => import('./routes/orders'), 'OrdersRoute') },
  { path: 'orders', lazy: lazyPage(() => import('./routes/orders'), 'OrdersRoute') },
  { path: 'order/:orderId', lazy: lazyPage(() => import('./routes/orders'), 'OrderRoute') },
  {
    path: 'order-confirmation/:orderId',
    lazy: lazyPage(() => import('./routes/orders'), 'ConfirmationRoute'),
  },
  { path: '*', Component: NotFoundPage },
];
