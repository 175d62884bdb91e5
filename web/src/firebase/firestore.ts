import { connectFirestoreEmulator, getFirestore } from 'firebase/firestore';
import { auth } from './auth';

export const db = getFirestore(auth.app);

if (__EMULATORS__) connectFirestoreEmulator(db, __EMULATORS__.host, __EMULATORS__.firestore);
