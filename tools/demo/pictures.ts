import { PICTURE_CACHE_CONTROL, pictureUrl } from '@domain/catalog/pictures';
import { createHash } from 'node:crypto';
import { openPictures } from '../../functions/src/catalog/pictures';

/** Stores a drawing in the Storage emulator and returns its public address. */
export async function uploadDrawing(folder: 'products' | 'brands', svg: string): Promise<string> {
  const { bucket, host } = await openPictures();
  const path = `${folder}/demo-${createHash('sha1').update(svg).digest('hex').slice(0, 12)}.svg`;
  await bucket.file(path).save(svg, {
    resumable: false,
    validation: false,
    metadata: { contentType: 'image/svg+xml', cacheControl: PICTURE_CACHE_CONTROL },
  });
  return pictureUrl(host, path);
}
