import { DEPLOYMENTS_FOLDER, readDeployment } from '../deploy/deployment';
import { pointAtEmulators } from '../launcher/emulator-variables';
import { isPortFree } from '../launcher/ports';
import { profileNamed, PROJECT_ID, type Profile } from '../launcher/profile';
import { SetupError } from '../launcher/setup-error';

/** For `parseArgs`, and for the command's usage text. */
export const SHOP_OPTIONS = { project: { type: 'string' }, shop: { type: 'string' } } as const;
export const SHOP_USAGE = `  --project ID       a Firebase project, reached with your Application Default Credentials
  --shop NAME        a running local shop: demo (the default), test or bench`;

export interface ShopChoice {
  project?: string;
  shop?: string;
}

const GOOGLE_PROJECT_ID = /^[a-z][a-z0-9-]{4,28}[a-z0-9]$/;

/**
 * Points firebase-admin at the chosen shop, and returns its name for messages. The library reads
 * its settings as it starts, so import it, and any functions code, only afterwards.
 */
export async function reachShop({ project, shop }: ShopChoice): Promise<string> {
  if (project !== undefined && shop !== undefined) {
    throw new SetupError('Give --project or --shop, not both.');
  }
  const isLocal = project === undefined || project === PROJECT_ID;
  return isLocal ? reachLocalShop(profileNamed(shop ?? 'demo')) : reachProject(project);
}

export async function reachLocalShop(profile: Profile): Promise<string> {
  // Left to find out by itself, firebase-admin would retry in silence for a minute.
  if (await isPortFree(profile.ports.firestore)) {
    const command = profile.name === 'demo' ? ' with "npm start"' : '';
    throw new SetupError(
      `The ${profile.name} shop is not running: start it${command}, or give --project ID.`,
    );
  }
  pointAtEmulators(profile);
  return `the ${profile.name} shop`;
}

export async function reachProject(
  projectId: string,
  deployments = DEPLOYMENTS_FOLDER,
): Promise<string> {
  if (!GOOGLE_PROJECT_ID.test(projectId)) {
    throw new SetupError(`"${projectId}" is not a Firebase project id.`);
  }
  // One left in the shell would send the work to an emulator instead.
  for (const name of Object.keys(process.env)) {
    if (name.endsWith('_EMULATOR_HOST')) delete process.env[name];
  }
  // Older projects name their bucket otherwise, which a deploy has noted.
  const deployment = await readDeployment(deployments, projectId);
  const storageBucket = deployment?.webApp.storageBucket ?? `${projectId}.firebasestorage.app`;
  process.env.GCLOUD_PROJECT = projectId;
  process.env.FIREBASE_CONFIG = JSON.stringify({ projectId, storageBucket });
  Object.assign(globalThis, { __EMULATED__: false });
  return `project ${projectId}`;
}
