import { PICTURE_CACHE_CONTROL, PICTURE_SIZES } from '@domain/catalog/pictures';
import type { Browser } from '@playwright/test';
import { openPictures } from '../../functions/src/catalog/pictures';

/** Runs in the browser. */
async function toWebp([svg, side]: readonly [string, number]): Promise<string> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  canvas.getContext('2d')?.drawImage(image, 0, 0, side, side);
  return canvas.toDataURL('image/webp', 0.85).replace(/^.*,/, '');
}

/**
 * Stores the demo's drawings again as WebP, the size of a card's picture. A real shop admits no
 * SVG, which weighs less than a photograph but is drawn on the page's main thread.
 */
export async function rasterizePictures(browser: Browser): Promise<void> {
  const { bucket } = await openPictures();
  const [files] = await bucket.getFiles({ prefix: 'products/' });
  const page = await browser.newPage();
  for (const file of files.filter(({ metadata }) => metadata.contentType === 'image/svg+xml')) {
    const [svg] = await file.download({ validation: false });
    const webp = await page.evaluate(toWebp, [String(svg), PICTURE_SIZES.card] as const);
    await file.save(Buffer.from(webp, 'base64'), {
      resumable: false,
      validation: false,
      metadata: { contentType: 'image/webp', cacheControl: PICTURE_CACHE_CONTROL },
    });
  }
  await page.close();
}
