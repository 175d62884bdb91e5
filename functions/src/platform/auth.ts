import { getAuth } from 'firebase-admin/auth';
import { app } from './app';

export const auth = getAuth(app);

export function isAuthError(error: unknown, code: `auth/${string}`): boolean {
  return error instanceof Error && 'code' in error && error.code === code;
}
