import '@/ui/tokens.css';
import '@/ui/base.css';
import { resumeSession } from '@/shop/session/resume-session';
import { primeStorefront, refreshStorefront } from '@/shop/storefront';
import { flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider, type DataRouter } from 'react-router-dom';
import { readEmbeddedState } from './embedded-state';
import { routeTree } from './route-tree';
import { STOREFRONT_ROUTES } from './storefront-routes';

/** The prerendered page stays up until the first route's code has arrived. */
function whenLoaded(router: DataRouter): Promise<void> {
  return new Promise((resolve) => {
    if (router.state.initialized) resolve();
    else router.subscribe(({ initialized }) => initialized && resolve());
  });
}

async function start(container: HTMLElement): Promise<void> {
  const embedded = readEmbeddedState();
  if (embedded) primeStorefront(embedded.storefront);
  void refreshStorefront();
  resumeSession();

  const router = createBrowserRouter(routeTree(STOREFRONT_ROUTES));
  await whenLoaded(router);
  const app = <RouterProvider router={router} />;
  if (embedded?.path === location.pathname + location.search) {
    hydrateRoot(container, app);
  } else {
    for (const stale of document.querySelectorAll('title, meta[name=description]')) stale.remove();
    flushSync(() => createRoot(container).render(app));
    document.documentElement.removeAttribute('data-filtered');
  }
}

void start(document.getElementById('root') as HTMLElement);
