import { metaTags, pageTitle, type PageSummary } from '@domain/site/page-tags';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useSettings } from './storefront';

/** Selects all that `PageMeta` draws, which a served page may already hold. */
export const PAGE_META_TAGS =
  'title, link[rel=canonical], meta:is([name=description], [name^=twitter], [property^=og])';

type PageMetaProps = Pick<PageSummary, 'title'> & Partial<PageSummary>;

/** A `description` marks a public page, which also gets a canonical link and a link preview. */
export function PageMeta({ title, description, path, image }: PageMetaProps): ReactNode {
  const { name } = useSettings();
  const { pathname } = useLocation();
  const page = description ? { title, description, image, path: path ?? pathname } : null;
  return (
    <>
      <title>{pageTitle(title, name)}</title>
      {page && <link rel="canonical" href={__SITE_URL__ + page.path} />}
      {page &&
        metaTags(page, name, __SITE_URL__).map((tag, index) => <meta key={index} {...tag} />)}
    </>
  );
}
