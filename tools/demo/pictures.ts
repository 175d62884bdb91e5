import { createHash } from 'node:crypto';
import { bucket } from '../../functions/src/platform/storage';

/** Stores a drawing in the Storage emulator and returns its public address. */
export async function uploadDrawing(folder: 'products' | 'brands', svg: string): Promise<string> {
  const path = `${folder}/demo-${createHash('sha1').update(svg).digest('hex').slice(0, 12)}.svg`;
  await bucket.file(path).save(svg, {
    resumable: false,
    validation: false,
    metadata: { contentType: 'image/svg+xml', cacheControl: 'public, max-age=31536000, immutable' },
  });
  const origin = `http://${process.env.FIREBASE_STORAGE_EMULATOR_HOST}`;
  return `${origin}/v0/b/${bucket.name}/o/${encodeURIComponent(path)}?alt=media`;
}
