import { PageMeta } from '@/shop/page-meta';
import { Stack } from '@/ui/layout';
import { Page, PageHeader } from '@/ui/page';
import { Panel } from '@/ui/panel';
import type { ReactNode } from 'react';

interface LegalPageProps {
  title: string;
  description: string;
  children: ReactNode;
}

export function LegalPage({ title, description, children }: LegalPageProps): ReactNode {
  return (
    <Page width="narrow">
      <PageMeta title={title} description={description} />
      <PageHeader title={title} description={description} />
      <Panel>
        <Stack gap={6}>{children}</Stack>
      </Panel>
    </Page>
  );
}

export function Clause({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack gap={2}>
      <h2>{title}</h2>
      <p>{children}</p>
    </Stack>
  );
}
