import { requireKnownFormat } from '../backup/format-version';
import { SetupError } from '../launcher/setup-error';

/** Firestore's reply to a guest's read of the documents that the public pages are drawn from. */
export type PublicDocuments = {
  found?: { fields?: { formatVersion?: { integerValue?: string } } };
}[];

/** Null where guests are turned away, as they are until the rules are first deployed. */
export async function readLiveShop(
  origin: string,
  projectId: string,
): Promise<PublicDocuments | null> {
  const root = `projects/${projectId}/databases/(default)/documents`;
  const response = await fetch(`${origin}/v1/${root}:batchGet`, {
    method: 'POST',
    body: JSON.stringify({ documents: [`${root}/catalog/front`, `${root}/settings/shop`] }),
    signal: AbortSignal.timeout(30_000),
  }).catch(() => undefined);
  if (response?.status === 403 || response?.status === 404) return null;
  if (!response?.ok) {
    throw new SetupError(
      `The live catalogue could not be read (${response?.status ?? 'no answer'}), so nothing was deployed. Try again.`,
    );
  }
  const documents = (await response.json()) as PublicDocuments;
  for (const { found } of documents) {
    requireKnownFormat(Number(found?.fields?.formatVersion?.integerValue), `Project ${projectId}`);
  }
  return documents;
}
