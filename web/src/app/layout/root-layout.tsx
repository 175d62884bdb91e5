import { Toasts } from '@/ui/toasts';
import { useEffect, useRef, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useLocation, useNavigation } from 'react-router-dom';
import styles from './root-layout.module.css';

/** A new page would otherwise leave keyboard and screen-reader users on the link they followed. */
function useFocusOnNewPage(): void {
  const { pathname } = useLocation();
  const previous = useRef(pathname);
  useEffect(() => {
    const typing = document.activeElement instanceof HTMLInputElement;
    if (previous.current !== pathname && !typing) {
      document.querySelector('main')?.focus({ preventScroll: true });
    }
    previous.current = pathname;
  }, [pathname]);
}

export function RootLayout(): ReactNode {
  const loadingPage = useNavigation().state === 'loading';
  useFocusOnNewPage();
  return (
    <div>
      {loadingPage && <div className={styles.progress} />}
      <Outlet />
      <Toasts />
      <ScrollRestoration
        // Every first page has the key "default", which alone would share one position.
        getKey={({ key, pathname, search }) => key + pathname + search}
      />
    </div>
  );
}
