import { useSyncExternalStore } from 'react';

interface Store<State> {
  get: () => State;
  set: (state: State) => void;
  subscribe: (listener: () => void) => () => void;
  /** What prerendered HTML was drawn from, which hydration has to see again. */
  prerendered: State;
}

export function createStore<State>(initial: State): Store<State> {
  const listeners = new Set<() => void>();
  let current = initial;
  return {
    prerendered: initial,
    get: () => current,
    set(state) {
      current = state;
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Renders again only when the selection changes, so `select` must not build a new object. */
export function useStore<State, Selection = State>(
  store: Store<State>,
  select: (state: State) => Selection = (state) => state as unknown as Selection,
): Selection {
  return useSyncExternalStore(
    store.subscribe,
    () => select(store.get()),
    () => select(store.prerendered),
  );
}
