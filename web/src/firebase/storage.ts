import { PICTURE_CACHE_CONTROL, pictureUrl } from '@domain/catalog/pictures';
import { connectStorageEmulator, getStorage, ref, uploadBytesResumable } from 'firebase/storage';
import { auth } from './auth';

/** A connection can die without failing, so an upload that stops moving is given up. */
const STALL_TIMEOUT = 30_000;

const storage = getStorage(auth.app);
// The SDK's default is to retry in silence for ten minutes.
storage.maxUploadRetryTime = 4000;

if (__EMULATORS__) connectStorageEmulator(storage, __EMULATORS__.host, __EMULATORS__.storage);

const HOST = {
  emulator: __EMULATORS__ ? `${__EMULATORS__.host}:${__EMULATORS__.storage}` : undefined,
  bucket: __FIREBASE_OPTIONS__.storageBucket,
};

/** Resolves with the picture's public address. Rejects soon after the network drops. */
export function uploadPicture(
  path: string,
  picture: Blob,
  onProgress: (sentBytes: number) => void,
): Promise<string> {
  const metadata = { contentType: picture.type, cacheControl: PICTURE_CACHE_CONTROL };
  const task = uploadBytesResumable(ref(storage, path), picture, metadata);
  let stall: ReturnType<typeof setTimeout> | undefined;
  const listening = new AbortController();

  return new Promise<string>((resolve, reject) => {
    function giveUp(): void {
      task.cancel();
      reject(new Error('The upload stopped'));
    }
    function advance(sentBytes: number): void {
      clearTimeout(stall);
      stall = setTimeout(giveUp, STALL_TIMEOUT);
      onProgress(sentBytes);
    }
    const stop = task.on('state_changed', {
      next: ({ bytesTransferred }) => advance(bytesTransferred),
      error: reject,
      complete: () => resolve(pictureUrl(HOST, path)),
    });
    listening.signal.addEventListener('abort', () => stop());
    window.addEventListener('offline', giveUp, { signal: listening.signal });
    advance(0);
  }).finally(() => {
    clearTimeout(stall);
    listening.abort();
  });
}
