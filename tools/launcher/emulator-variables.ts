import { BUCKET, HOST, PROJECT_ID, type Profile } from './profile';

/** Makes firebase-admin, and any functions code this process imports, use a profile's emulators. */
export function pointAtEmulators({ ports }: Profile): void {
  Object.assign(process.env, {
    GCLOUD_PROJECT: PROJECT_ID,
    FIREBASE_CONFIG: JSON.stringify({ projectId: PROJECT_ID, storageBucket: BUCKET }),
    FIREBASE_AUTH_EMULATOR_HOST: `${HOST}:${ports.auth}`,
    FIRESTORE_EMULATOR_HOST: `${HOST}:${ports.firestore}`,
    FIREBASE_STORAGE_EMULATOR_HOST: `${HOST}:${ports.storage}`,
    METADATA_SERVER_DETECTION: 'none',
  });
  Object.assign(globalThis, { __EMULATED__: true });
}
