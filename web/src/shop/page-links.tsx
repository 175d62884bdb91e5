import type { PageOf } from '@/firebase/use-live-page';
import { ButtonLink } from '@/ui/button';
import { Row } from '@/ui/layout';
import type { ReactNode } from 'react';

export function PageLinks({ page, label }: { page: PageOf<unknown>; label: string }): ReactNode {
  if (!page.newer && !page.older) return null;
  return (
    <Row as="nav" aria-label={label} justify="center">
      {page.newer && <ButtonLink to={page.newer}>Más recientes</ButtonLink>}
      {page.older && <ButtonLink to={page.older}>Más antiguos</ButtonLink>}
    </Row>
  );
}
