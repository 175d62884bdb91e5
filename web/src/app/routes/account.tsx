import { AccountScreen } from '@/features/account/account-screen';
import type { ReactNode } from 'react';

export function LoginRoute(): ReactNode {
  return <AccountScreen view="login" />;
}

export function RegisterRoute(): ReactNode {
  return <AccountScreen view="register" />;
}
