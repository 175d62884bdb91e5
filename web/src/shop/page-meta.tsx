import type { ReactNode } from 'react';
import { useSettings } from './storefront';

interface PageMetaProps {
  title: string;
  description?: string;
}

export function PageMeta({ title, description }: PageMetaProps): ReactNode {
  const { name } = useSettings();
  return (
    <>
      <title>{`${title} · ${name}`}</title>
      {description && <meta name="description" content={description} />}
    </>
  );
}
