import { Dialog } from '@/ui/dialog';
import { useState, type ReactNode } from 'react';
import { VIEW_TITLES, type AccountView } from './account-view';
import { VIEWS } from './views';

export function AccountPanel({ onClose }: { onClose: () => void }): ReactNode {
  const [view, setView] = useState<AccountView>('menu');
  const View = VIEWS[view];
  return (
    <Dialog open placement="right" title={VIEW_TITLES[view]} onClose={onClose}>
      <View show={setView} close={onClose} />
    </Dialog>
  );
}
