import { useCatalogSync } from '@/shop/catalog/catalog-sync';
import { PageMeta } from '@/shop/page-meta';
import { useStore } from '@/shop/store';
import { Button } from '@/ui/button';
import { Page, PageHeader } from '@/ui/page';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { draftStore, setText } from './draft';
import { PasteForm } from './paste-form';
import { Review } from './review';

export function QuickOrderScreen(): ReactNode {
  const { text, lines } = useStore(draftStore);
  // The catalogue downloads while the buyer pastes.
  useCatalogSync();
  const edit = (
    <Button icon={Pencil} onClick={() => setText(text)}>
      Editar texto
    </Button>
  );
  return (
    <Page>
      <PageMeta title="Pedido rápido" />
      <PageHeader title="Pedido rápido" actions={lines && edit} />
      {lines ? <Review lines={lines} /> : <PasteForm text={text} />}
    </Page>
  );
}
