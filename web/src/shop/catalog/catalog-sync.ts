import { wrap, type Remote } from 'comlink';
import { useEffect } from 'react';
import { createStore, useStore } from '../store';
import { refreshStorefront, storefrontStore } from '../storefront';
import type { CatalogWorker } from './worker/catalog-worker';

// The whole catalogue lives in a worker, so that sorting and searching never hold up a tap.

const PARALLEL_DOWNLOADS = 3;

export interface CatalogSync {
  status: 'loading' | 'complete' | 'failed';
  /** Goes up whenever the worker's answers may have changed. At 0 it holds nothing yet. */
  revision: number;
}

const syncStore = createStore<CatalogSync>({ status: 'loading', revision: 0 });
const loadedVersions: string[] = [];
let worker: Remote<CatalogWorker> | undefined;
let syncedSignature = '';
let queue = Promise.resolve();
let crashed: Promise<unknown> | undefined;

function report(status: CatalogSync['status']): void {
  syncStore.set({ status, revision: syncStore.get().revision + 1 });
}

async function sync(remote: Remote<CatalogWorker>): Promise<void> {
  const { front, settings, freshness } = storefrontStore.get();
  if (freshness === 'prerendered') return;
  const signature = JSON.stringify([front.shards, settings.hiddenBrands, freshness]);
  if (signature === syncedSignature) return;

  await remote.setFront(front, settings.hiddenBrands);
  const stale = [...front.shards.entries()].filter(
    ([shard, { version }]) => loadedVersions[shard] !== version,
  );
  async function download(): Promise<void> {
    for (let next = stale.shift(); next; next = stale.shift()) {
      const [shard, { version }] = next;
      await remote.loadShard(shard, version);
      loadedVersions[shard] = version;
      report('loading');
    }
  }
  const lanes = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, download));
  const failed = freshness === 'failed' || lanes.some((lane) => lane.status === 'rejected');
  syncedSignature = failed ? '' : signature;
  report(failed ? 'failed' : 'complete');
}

/** Starts the worker on first use, and from then on keeps it in step with `catalog/front`. */
export function catalogWorker(): Remote<CatalogWorker> {
  if (worker) return worker;
  const thread = new Worker(new URL('./worker/catalog-worker.ts', import.meta.url), {
    type: 'module',
  });
  crashed = new Promise((resolve) => thread.addEventListener('error', resolve)).then(() =>
    report('failed'),
  );
  const remote = wrap<CatalogWorker>(thread);
  const enqueueSync = (): void => void (queue = queue.then(() => sync(remote)));
  storefrontStore.subscribe(enqueueSync);
  enqueueSync();
  worker = remote;
  return remote;
}

/** Resolves once the worker holds all of the current catalogue; rejects if it cannot. */
export async function whenCatalogComplete(): Promise<void> {
  catalogWorker();
  if (storefrontStore.get().freshness !== 'current' || syncStore.get().status === 'failed') {
    await refreshStorefront();
  }
  await Promise.race([queue, crashed]);
  if (syncStore.get().status !== 'complete') throw new Error('The catalogue could not be read');
}

export function retryCatalog(): void {
  report('loading');
  void refreshStorefront();
}

export function useCatalogSync(): CatalogSync {
  useEffect(() => void catalogWorker(), []);
  return useStore(syncStore);
}
