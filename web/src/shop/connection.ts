import { createStore, useStore } from './store';

const onlineStore = createStore(true);

export function watchConnection(): void {
  const update = (): void => onlineStore.set(navigator.onLine);
  addEventListener('online', update);
  addEventListener('offline', update);
  if (!navigator.onLine) update();
}

export function onReconnect(listener: () => void): void {
  onlineStore.subscribe(() => {
    if (onlineStore.get()) listener();
  });
}

export function useOnline(): boolean {
  return useStore(onlineStore);
}
