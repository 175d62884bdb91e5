import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Connection } from './connection';
import { writeChecked } from './files';

type BucketFile = ReturnType<Connection['bucket']['file']>;

export interface StoredImage {
  name: string;
  sha256: string;
  metadata: Pick<BucketFile['metadata'], 'contentType' | 'cacheControl' | 'metadata'>;
}

export const IMAGES_AT_ONCE = 16;
const PAGE_SIZE = 1000;

/** Named by a hash, because a name in a bucket can be anything, `../` included. */
export function imageFile(folder: string, name: string): string {
  return join(folder, 'images', createHash('sha256').update(name).digest('hex'));
}

/** Null for a file deleted since it was listed. */
async function saveImage(file: BucketFile, folder: string): Promise<StoredImage | null> {
  const { name, metadata: remote } = file;
  const { contentType, cacheControl, metadata } = remote;
  try {
    const sha256 = await writeChecked(imageFile(folder, name), file.createReadStream());
    return { name, sha256, metadata: { contentType, cacheControl, metadata } };
  } catch (error) {
    if ((error as { code?: unknown }).code === 404) return null;
    throw error;
  }
}

/** Copies every file of the bucket into the backup's folder. */
export async function* saveImages(shop: Connection, folder: string): AsyncGenerator<StoredImage> {
  let pageToken: string | undefined;
  do {
    const query = { autoPaginate: false, maxResults: PAGE_SIZE, pageToken };
    const [files, next] = await shop.bucket.getFiles(query);
    while (files.length > 0) {
      const saving = files.splice(0, IMAGES_AT_ONCE).map((file) => saveImage(file, folder));
      yield* (await Promise.all(saving)).filter((image) => image !== null);
    }
    pageToken = (next as { pageToken?: string } | null)?.pageToken;
  } while (pageToken);
}

export function uploadImage(shop: Connection, folder: string, image: StoredImage): Promise<void> {
  const { name, metadata } = image;
  return pipeline(
    createReadStream(imageFile(folder, name)),
    shop.bucket.file(name).createWriteStream({ resumable: false, metadata }),
  );
}
