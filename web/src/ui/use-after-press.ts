import { useEffect, useRef } from 'react';

/**
 * Returns a function that runs its task now or, if a press is under way, once that press has
 * become a click. A field blurs on mouse down; were its error to appear then, the button under
 * the pointer would move away before mouse up. Taps send the same mouse events.
 */
export function useAfterPress(): (task: () => void) => void {
  const waiting = useRef<(() => void)[] | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    const release = (): void => {
      waiting.current?.forEach((task) => setTimeout(task));
      waiting.current = null;
    };
    addEventListener('mousedown', () => (waiting.current ??= []), options);
    // A native menu or a drag swallows the mouse up, so other signs of moving on count too.
    for (const type of ['mouseup', 'dragend', 'change', 'keydown'])
      addEventListener(type, release, options);
    return () => listening.abort();
  }, []);

  return (task) => {
    if (waiting.current) waiting.current.push(task);
    else task();
  };
}
