import { browserLocalPersistence, connectAuthEmulator, initializeAuth } from 'firebase/auth';
import { app } from './app';

// Local storage tells other tabs at once when the user changes; IndexedDB is only polled.
export const auth = initializeAuth(app, { persistence: browserLocalPersistence });
auth.languageCode = 'es';

if (__EMULATORS__) {
  const url = `http://${__EMULATORS__.host}:${__EMULATORS__.auth}`;
  connectAuthEmulator(auth, url, { disableWarnings: true });
}
