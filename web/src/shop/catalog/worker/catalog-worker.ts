import type { CatalogFront } from '@domain/catalog/front';
import { unpackCards } from '@domain/catalog/packing';
import { expose } from 'comlink';
import { HeldCatalog } from './held-catalog';
import { loadShard } from './load-shard';

const catalog = new HeldCatalog();

const api = {
  setFront(front: CatalogFront, hiddenBrands: string[]): void {
    catalog.setFront(unpackCards(front.firstCards), hiddenBrands);
  },
  async loadShard(shard: number, version: string): Promise<void> {
    catalog.setShard(shard, await loadShard(shard, version));
  },
  list: catalog.list.bind(catalog),
};

export type CatalogWorker = typeof api;

expose(api);
