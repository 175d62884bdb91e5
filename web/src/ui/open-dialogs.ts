import { useSyncExternalStore } from 'react';

let stack: HTMLDialogElement[] = [];
const listeners = new Set<() => void>();

function setStack(next: HTMLDialogElement[]): void {
  stack = next;
  listeners.forEach((listener) => listener());
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Opens the dialog above any others and returns the function that closes it. */
export function openModal(dialog: HTMLDialogElement): () => void {
  dialog.showModal();
  setStack([...stack, dialog]);
  return () => {
    // Innermost first: while a nested dialog is open, the opener is inert and cannot take the focus.
    for (const inner of stack.toReversed()) if (dialog.contains(inner)) inner.close();
    setStack(stack.filter((other) => other !== dialog));
  };
}

/** The one part of the page that is not inert: the top dialog, else the body. Null on the server. */
export function useActiveLayer(): HTMLElement | null {
  return useSyncExternalStore(
    subscribe,
    () => stack.at(-1) ?? document.body,
    () => null,
  );
}
