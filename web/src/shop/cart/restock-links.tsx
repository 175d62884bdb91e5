import { ButtonLink } from '@/ui/button';
import { ClipboardPaste, Star } from 'lucide-react';
import type { ReactNode } from 'react';

export function RestockLinks(): ReactNode {
  return (
    <>
      <ButtonLink to="/pedido-rapido" icon={ClipboardPaste}>
        Pedido rápido
      </ButtonLink>
      <ButtonLink to="/habituales" icon={Star}>
        Mis habituales
      </ButtonLink>
    </>
  );
}
