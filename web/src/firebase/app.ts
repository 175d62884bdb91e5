import { initializeApp } from 'firebase/app';
import { getToken, initializeAppCheck, ReCaptchaEnterpriseProvider } from 'firebase/app-check';

export const app = initializeApp(__FIREBASE_OPTIONS__);

// Started before any other SDK, each of which then attaches the token by itself.
const appCheck =
  __APP_CHECK_SITE_KEY__ && !import.meta.env.SSR
    ? initializeAppCheck(app, {
        provider: new ReCaptchaEnterpriseProvider(__APP_CHECK_SITE_KEY__),
        isTokenAutoRefreshEnabled: true,
      })
    : null;

export async function appCheckToken(): Promise<string | null> {
  return appCheck && (await getToken(appCheck)).token;
}
