import './stack';
import { pathOfPicture, picturePath, pictureUrl, uploadName } from '@domain/catalog/pictures';
import type { PictureSize } from '@domain/catalog/pictures';
import { randomId } from '@domain/random-id';
import type { Page } from '@playwright/test';
import { openPictures } from '../../functions/src/catalog/pictures';

const { bucket, host } = await openPictures();

export const storedFile = (url: string) => bucket.file(pathOfPicture(host, url)!);

export const isStored = async (url: string) => (await storedFile(url).exists())[0];

/** Stores a file where the browser would, and returns its address. */
export async function storePicture(size: PictureSize, name = uploadName(Date.now(), randomId())) {
  const path = picturePath(name, size);
  await bucket
    .file(path)
    .save('picture', { resumable: false, validation: false, contentType: 'image/webp' });
  return pictureUrl(host, path);
}

export async function storeImage() {
  const name = uploadName(Date.now(), randomId());
  return { url: await storePicture('large', name), thumbUrl: await storePicture('card', name) };
}

// A JPEG segment whose only EXIF tag is orientation 6: "turn me a quarter clockwise".
const TURNED = Buffer.from(
  'ffe10022457869660000' + '4d4d002a00000008' + '0001' + '011200030000000100060000' + '00000000',
  'hex',
);

/** Stored as 2400 × 1600 and meant as 1600 × 2400, like a photo from a phone held upright. */
export async function phonePhoto(page: Page) {
  const dataUrl = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2400, height: 1600 });
    const context = canvas.getContext('2d')!;
    context.fillStyle = 'teal';
    context.fillRect(0, 0, 2400, 1600);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(dataUrl.split(',')[1]!, 'base64');
  const buffer = Buffer.concat([jpeg.subarray(0, 2), TURNED, jpeg.subarray(2)]);
  return { name: 'foto.jpg', mimeType: 'image/jpeg', buffer };
}

export const dimensionsOf = (page: Page, url: string) =>
  page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return [image.naturalWidth, image.naturalHeight];
  }, url);
