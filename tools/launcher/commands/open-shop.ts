import { DEPLOYMENTS_FOLDER, readDeployment } from '../../deploy/deployment';
import { reachShop, type ShopChoice } from '../../operator/reach-shop';
import { SetupError } from '../setup-error';

async function requireCredentials(projectId: string): Promise<void> {
  // Auth refuses a person's own credentials unless a project is billed for the calls.
  if (!process.env.GOOGLE_APPLICATION_CREDENTIALS) {
    process.env.GOOGLE_CLOUD_QUOTA_PROJECT ??= projectId;
  }
  const { applicationDefault } = await import('firebase-admin/app');
  try {
    await applicationDefault().getAccessToken();
  } catch {
    throw new SetupError(
      'No working Google credentials: run "gcloud auth application-default login", or set GOOGLE_APPLICATION_CREDENTIALS to a service account key.',
    );
  }
}

/** Reaches a shop and returns its name. Import firebase-admin and functions code only afterwards. */
export async function openShop(choice: ShopChoice): Promise<string> {
  const name = await reachShop(choice);
  const projectId = choice.project;
  if (__EMULATED__ || projectId === undefined) return name;

  // Older projects name their bucket differently.
  const deployment = await readDeployment(DEPLOYMENTS_FOLDER, projectId);
  if (deployment) {
    const { storageBucket } = deployment.webApp;
    process.env.FIREBASE_CONFIG = JSON.stringify({ projectId, storageBucket });
  }
  await requireCredentials(projectId);
  return name;
}
