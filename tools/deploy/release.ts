import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildFunctions } from '../build/functions';
import { publish } from '../build/publish';
import type { BuildTarget } from '../build/target';
import { buildWeb } from '../build/web';
import { LOCAL_FOLDER, ROOT } from '../launcher/paths';
import type { Deployment } from './deployment';
import type { PublicDocuments } from './live-shop';

/** Where firebase.json looks for `web` and `functions`. */
export const RELEASE_FOLDER = join(ROOT, 'dist');

/** Prerendering reads the shop as a browser does. It gets the documents that were checked. */
async function withFirestoreAnswering<T>(
  documents: PublicDocuments,
  work: () => Promise<T>,
): Promise<T> {
  const { fetch } = globalThis;
  globalThis.fetch = () => Promise.resolve(Response.json(documents));
  // Not put back after a failure, when part of the build may still be running.
  const result = await work();
  globalThis.fetch = fetch;
  return result;
}

/** Needs no network. */
export async function buildRelease(
  projectId: string,
  { siteUrl, webApp, appCheckSiteKey }: Deployment,
  documents: PublicDocuments,
): Promise<void> {
  process.env.NODE_ENV = 'production';
  const target: BuildTarget = {
    folder: join(LOCAL_FOLDER, 'release'),
    siteUrl,
    firebaseOptions: { ...webApp, projectId },
    appCheckSiteKey,
    emulators: null,
  };
  const [functions, web] = await withFirestoreAnswering(documents, () =>
    Promise.all([buildFunctions(target), buildWeb(target)]),
  );
  await rm(RELEASE_FOLDER, { recursive: true, force: true });
  const settings = {
    path: '.env',
    content: `SITE_URL=${siteUrl}\nENFORCE_APP_CHECK=${Boolean(appCheckSiteKey)}\n`,
  };
  await publish([...functions, settings], join(RELEASE_FOLDER, 'functions'));
  await publish(web, join(RELEASE_FOLDER, 'web'));
}
