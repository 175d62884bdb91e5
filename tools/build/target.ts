import { BUCKET, HOST, PROJECT_ID, urlOf, type Profile } from '../launcher/profile';

/** All that differs between one build of the shop and another. */
export interface BuildTarget {
  /** Where the build may keep intermediate files. Must be inside the project. */
  folder: string;
  siteUrl: typeof __SITE_URL__;
  firebaseOptions: typeof __FIREBASE_OPTIONS__;
  /** A reCAPTCHA Enterprise key, which switches App Check on. */
  appCheckSiteKey?: string;
  /** Null for a real Firebase project. */
  emulators: typeof __EMULATORS__;
}

export function targetOf(profile: Profile): BuildTarget {
  const { auth, firestore, storage, functions } = profile.ports;
  return {
    folder: profile.folder,
    siteUrl: urlOf(profile, 'hosting'),
    firebaseOptions: {
      projectId: PROJECT_ID,
      apiKey: 'demo-api-key',
      authDomain: HOST,
      storageBucket: BUCKET,
    },
    emulators: { host: HOST, auth, firestore, storage, functions },
  };
}

/** The values of the names declared in the two `globals.d.ts` files. */
export function constantsOf(target: BuildTarget): Record<string, string> {
  return {
    __APP_CHECK_SITE_KEY__: JSON.stringify(target.appCheckSiteKey || null),
    __EMULATED__: JSON.stringify(target.emulators !== null),
    __EMULATORS__: JSON.stringify(target.emulators),
    __FIREBASE_OPTIONS__: JSON.stringify(target.firebaseOptions),
    __SITE_URL__: JSON.stringify(target.siteUrl),
  };
}
