import { PageMeta } from '@/shop/page-meta';
import { Page, PageHeader } from '@/ui/page';
import { Panel } from '@/ui/panel';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { VIEW_TITLES, type AccountView } from './account-view';
import { VIEWS } from './views';

const PATHS: Record<AccountView, string> = { menu: '/', login: '/login', register: '/registro' };

/** A side-panel view as a page of its own. */
export function AccountScreen({ view }: { view: AccountView }): ReactNode {
  const navigate = useNavigate();
  const state: unknown = useLocation().state;
  const View = VIEWS[view];
  return (
    <Page width="form">
      <PageMeta title={VIEW_TITLES[view]} />
      <PageHeader title={VIEW_TITLES[view]} />
      <Panel>
        <View show={(next) => void navigate(PATHS[next], { state })} close={() => undefined} />
      </Panel>
    </Page>
  );
}
