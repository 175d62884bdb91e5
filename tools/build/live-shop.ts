import { decodeDocuments, type BatchGetReply } from '@domain/firestore-json';
import { STOREFRONT_PATHS, storefrontFrom, type Storefront } from '@domain/storefront';
import { requireKnownFormat } from '../backup/format-version';
import { SetupError } from '../launcher/setup-error';

/** What a guest reads, to prerender from. Null until the rules are first deployed. */
export async function readLiveShop(origin: string, projectId: string): Promise<Storefront | null> {
  const root = `projects/${projectId}/databases/(default)/documents`;
  const documents = STOREFRONT_PATHS.map((path) => `${root}/${path}`);
  const response = await fetch(`${origin}/v1/${root}:batchGet`, {
    method: 'POST',
    body: JSON.stringify({ documents }),
    signal: AbortSignal.timeout(30_000),
  }).catch(() => undefined);
  if (response?.status === 403 || response?.status === 404) return null;
  if (!response?.ok) {
    throw new SetupError(
      `The live catalogue could not be read (${response?.status ?? 'no answer'}), so nothing was deployed. Try again.`,
    );
  }
  const reply = (await response.json()) as BatchGetReply;
  const storefront = storefrontFrom(decodeDocuments(documents, reply));
  requireKnownFormat(storefront.front.formatVersion, `Project ${projectId}`);
  return storefront;
}
