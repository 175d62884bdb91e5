import { passwordsCarryOver, writeAccounts, type StoredAccount } from './accounts';
import type { Connection } from './connection';
import { writeDocuments, type StoredDocument } from './documents';
import { readList } from './files';
import { IMAGES_AT_ONCE, uploadImage, type StoredImage } from './images';
import { listFile, verifyBackup, type Manifest } from './manifest';
import { relocate } from './relocate';
import { claimShop, releaseShop } from './vacancy';

const BATCH_SIZE = 400;

/** Creating one of these sends its mail, which has most likely left since the backup. */
const OUTBOX = 'outbox/';

/** Each write replaces what an interrupted run may have left, so running it again is safe. */
export async function restoreBackup(
  folder: string,
  shop: Connection,
): Promise<{ manifest: Manifest; warnings: string[] }> {
  const manifest = await verifyBackup(folder);
  await claimShop(shop, manifest.id);

  for await (const images of readList<StoredImage>(listFile(folder, 'images'), IMAGES_AT_ONCE)) {
    await Promise.all(images.map((image) => uploadImage(shop, folder, image)));
  }
  let unsent = 0;
  for await (const batch of readList<StoredDocument>(listFile(folder, 'documents'), BATCH_SIZE)) {
    const kept = batch.filter(({ path }) => !path.startsWith(OUTBOX));
    const documents = kept.map((document) => relocate(document, manifest, shop));
    unsent += batch.length - kept.length;
    if (documents.length > 0) await writeDocuments(shop, documents);
  }
  // Last, so that no customer can sign in and buy from half a shop.
  for await (const accounts of readList<StoredAccount>(listFile(folder, 'accounts'), BATCH_SIZE)) {
    await writeAccounts(shop, accounts, manifest.hashing);
  }
  await releaseShop(shop);

  const warnings = [
    unsent > 0 && `Mail that was waiting in the outbox was left out: ${unsent}.`,
    !passwordsCarryOver(manifest.hashing, shop) &&
      'Passwords do not carry over between the emulators and a real project: everyone must reset theirs.',
  ];
  return { manifest, warnings: warnings.filter((warning) => warning !== false) };
}
