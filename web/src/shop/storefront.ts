import { readDocuments } from '@/firebase/rest';
import { EMPTY_FRONT, type CatalogFront } from '@domain/catalog/front';
import { withDefaults, type ShopSettings } from '@domain/settings/shop-settings';
import { createStore, useStore } from './store';

/** The two public documents that every page is drawn from. */
export interface Storefront {
  front: CatalogFront;
  settings: ShopSettings;
}

/** `prerendered` is the copy embedded at build time, until the first refresh answers. */
type Freshness = 'prerendered' | 'current' | 'failed';

export const storefrontStore = createStore<Storefront & { freshness: Freshness }>({
  front: EMPTY_FRONT,
  settings: withDefaults(null),
  freshness: 'prerendered',
});

export async function readStorefront(): Promise<Storefront> {
  const [front, settings] = await readDocuments<[CatalogFront, Partial<ShopSettings>]>([
    'catalog/front',
    'settings/shop',
  ]);
  return { front: front ?? EMPTY_FRONT, settings: withDefaults(settings) };
}

export function primeStorefront(storefront: Storefront): void {
  storefrontStore.prerendered = { ...storefront, freshness: 'prerendered' };
  storefrontStore.set(storefrontStore.prerendered);
}

export function updateStorefront(changes: Partial<Storefront>): void {
  storefrontStore.set({ ...storefrontStore.get(), ...changes });
}

export async function refreshStorefront(): Promise<void> {
  try {
    storefrontStore.set({ ...(await readStorefront()), freshness: 'current' });
  } catch {
    storefrontStore.set({ ...storefrontStore.get(), freshness: 'failed' });
  }
}

export function useSettings(): ShopSettings {
  return useStore(storefrontStore, (state) => state.settings);
}

export function useFront(): CatalogFront {
  return useStore(storefrontStore, (state) => state.front);
}
