import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import downloads from 'firebase-tools/lib/emulator/downloadableEmulatorInfo.json';
import { bridgeOver, compileBridge } from '../bridge/compile';
import { BINARIES, LOCAL_FOLDER } from '../paths';
import { succeeds } from '../processes';
import { SetupError } from '../setup-error';
import { installationOf } from './programs';

const JAVA_EMULATORS = ['firestore', 'storage'] as const;
const REACH_TIMEOUT_MS = 3000;

function areDownloaded(): boolean {
  const cache = process.env.FIREBASE_EMULATORS_PATH ?? join(homedir(), '.cache/firebase/emulators');
  return JAVA_EMULATORS.every((name) =>
    existsSync(join(cache, downloads[name].downloadPathRelativeToCacheDir)),
  );
}

/** Offline, the CLI retries for a long time; one quick request finds that out first. */
async function isDownloadInReach(): Promise<boolean> {
  const signal = AbortSignal.timeout(REACH_TIMEOUT_MS);
  return fetch(downloads.firestore.remoteUrl, { method: 'HEAD', signal }).then(
    (response) => response.ok,
    () => false,
  );
}

async function download(): Promise<boolean> {
  for (const name of JAVA_EMULATORS) {
    const args = [BINARIES.firebase, `setup:emulators:${name}`];
    if (!(await succeeds(process.execPath, args, { cwd: LOCAL_FOLDER }))) return false;
  }
  return true;
}

function jarBesideGcloud(): string | undefined {
  const sdk = installationOf('gcloud');
  const jar = sdk && join(sdk, 'platform/cloud-firestore-emulator/cloud-firestore-emulator.jar');
  return jar && existsSync(jar) ? jar : undefined;
}

/** The jar to bridge, or undefined when the Firebase CLI has its own. */
async function chooseJarToBridge(): Promise<string | undefined> {
  const chosen = process.env.FIRESTORE_EMULATOR_JAR;
  if (chosen) {
    if (existsSync(chosen)) return resolve(chosen);
    throw new SetupError(
      `FIRESTORE_EMULATOR_JAR names ${chosen}, which does not exist: correct or unset it.`,
    );
  }
  if (areDownloaded()) return undefined;

  const fallback = jarBesideGcloud();
  // A bridge from an earlier run means the download was out of reach: don't wait on it again.
  if (fallback && existsSync(bridgeOver(fallback))) return fallback;

  // Node's fetch ignores proxies, so behind one only the CLI itself can tell.
  const worthTrying = Boolean(process.env.HTTPS_PROXY) || (await isDownloadInReach());
  if (worthTrying && (await download())) return undefined;
  if (fallback) return fallback;
  throw new SetupError(
    "The emulators could not be downloaded: go online once, or set FIRESTORE_EMULATOR_JAR to the Google Cloud CLI's cloud-firestore-emulator.jar.",
  );
}

/** Gets the Java emulators ready, and returns the variables that lead the Firebase CLI to them. */
export async function ensureEmulatorJars(jdk: string): Promise<NodeJS.ProcessEnv> {
  const jar = await chooseJarToBridge();
  if (!jar) return {};
  const bridge = bridgeOver(jar);
  if (!existsSync(bridge)) await compileBridge(jdk, jar);
  return { FIRESTORE_EMULATOR_BINARY_PATH: bridge, STORAGE_EMULATOR_BINARY_PATH: bridge };
}
