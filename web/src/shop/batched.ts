/** Gathers the keys that a render's components ask for, one by one, into a single request. */
export function batched<Key>(load: (keys: Key[]) => Promise<void>): (key: Key) => void {
  const waiting = new Set<Key>();
  return (key) => {
    if (waiting.size === 0) {
      queueMicrotask(() => {
        const keys = [...waiting];
        waiting.clear();
        void load(keys);
      });
    }
    waiting.add(key);
  };
}
