// The build replaces these names with their values: see tools/build/target.ts.

declare const __FIREBASE_OPTIONS__: {
  projectId: string;
  apiKey: string;
  authDomain: string;
  storageBucket: string;
  appId?: string;
};

/** Where the emulators listen. Null in the deployed build, which drops the code it guards. */
declare const __EMULATORS__: {
  host: string;
  auth: number;
  firestore: number;
  storage: number;
  functions: number;
} | null;

/** Null while App Check is off, which drops the code it guards. */
declare const __APP_CHECK_SITE_KEY__: string | null;

/** The shop's public origin, without a trailing slash. */
declare const __SITE_URL__: string;
