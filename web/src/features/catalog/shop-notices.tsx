import { retryCatalog, useCatalogSync } from '@/shop/catalog/catalog-sync';
import { refreshPrices, usePricesFailed } from '@/shop/catalog/prices';
import { useOnline } from '@/shop/connection';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import type { ReactNode } from 'react';

function Retry({ onRetry, children }: { onRetry: () => void; children: string }): ReactNode {
  return (
    <Notice tone="warning" action={<Button onClick={onRetry}>Reintentar</Button>}>
      {children}
    </Notice>
  );
}

/** What could not be refreshed. With no signal the whole app says so, and retries by itself. */
export function ShopNotices(): ReactNode {
  const status = useCatalogSync((sync) => sync.status);
  const pricesFailed = usePricesFailed();
  if (!useOnline()) return null;
  if (status === 'failed') {
    return (
      <Retry onRetry={retryCatalog}>
        No pudimos actualizar el catálogo. Estás viendo la última copia guardada.
      </Retry>
    );
  }
  return (
    pricesFailed && (
      <Retry onRetry={() => void refreshPrices()}>No pudimos cargar tus precios.</Retry>
    )
  );
}
