import type { ReactNode } from 'react';
import { RequireAdmin } from '../guards';
import { AdminLayout } from '../layout/admin-layout';

export function AdminRoute(): ReactNode {
  return (
    <RequireAdmin>
      <AdminLayout />
    </RequireAdmin>
  );
}
