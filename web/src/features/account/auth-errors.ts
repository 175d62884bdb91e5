import { unreachableMessage } from '@/firebase/call';
import { FirebaseError } from 'firebase/app';

const WRONG_CREDENTIALS = 'Correo o contraseña incorrectos.';

const MESSAGES: Record<string, string> = {
  'auth/invalid-credential': WRONG_CREDENTIALS,
  'auth/user-not-found': WRONG_CREDENTIALS,
  'auth/wrong-password': WRONG_CREDENTIALS,
  'auth/invalid-email': 'Correo electrónico inválido',
  'auth/user-disabled': 'Esta cuenta está deshabilitada. Escríbenos para reactivarla.',
  'auth/too-many-requests': 'Demasiados intentos. Espera unos minutos e intenta de nuevo.',
};

export function describeAuthError(error: unknown): string {
  if (!(error instanceof FirebaseError)) return 'Error desconocido';
  if (error.code === 'auth/network-request-failed') return unreachableMessage();
  return MESSAGES[error.code] ?? 'Error de autenticación';
}
