import { doc, onSnapshot, type Query } from 'firebase/firestore';
import { useEffect, useId, useReducer } from 'react';
import { useObservable, type ReactFireGlobals } from 'reactfire';
import { filter, Observable, Subject, takeUntil } from 'rxjs';
import { auth } from './auth';
import { db } from './firestore';

type LiveState<T> = { status: 'loading' } | { status: 'failed' } | { status: 'ready'; data: T };
export type Live<T> = LiveState<T> & { retry: () => void };

const LOADING = { status: 'loading' } as const;
const FAILED = { status: 'failed' } as const;
const WITH_METADATA = { includeMetadataChanges: true };

const abandoned = new Subject<string>();

/**
 * Left alone, reactfire keeps every listener and its data for ever, across sign-outs, and throws
 * stored errors while rendering. So each one here belongs to one component and one user, ends with
 * them, and reports failure as a value.
 */
function useLive<T>(
  key: string,
  listen: (emit: (state: LiveState<T>) => void) => () => void,
): Live<T> {
  const [attempt, retry] = useReducer((count: number) => count + 1, 0);
  const id = [auth.currentUser?.uid, useId(), attempt, key].join(':');
  const states = new Observable<LiveState<T>>((observer) =>
    listen((state) => observer.next(state)),
  );
  const untilAbandoned = states.pipe(takeUntil(abandoned.pipe(filter((other) => other === id))));
  const { data } = useObservable(id, untilAbandoned, { suspense: false, initialData: LOADING });

  useEffect(
    () => () => {
      (globalThis as unknown as ReactFireGlobals)._reactFirePreloadedObservables.delete(id);
      abandoned.next(id);
    },
    [id],
  );
  return { ...data, retry };
}

/** Null when the document is missing, or is not this user's to see. */
export function useLiveDocument<T>(collection: string, id: string): Live<T | null> {
  return useLive<T | null>(`${collection}/${id}`, (emit) =>
    onSnapshot(doc(db, collection, encodeURIComponent(id)), WITH_METADATA, {
      next: (snapshot) => {
        const data = (snapshot.data() as T | undefined) ?? null;
        // Offline, the SDK calls a document that it has never seen missing.
        emit(!data && snapshot.metadata.fromCache ? FAILED : { status: 'ready', data });
      },
      error: ({ code }) =>
        emit(code === 'permission-denied' ? { status: 'ready', data: null } : FAILED),
    }),
  );
}

/** `key` must change whenever `query` does. */
export function useLiveQuery<T>(key: string, query: Query): Live<T[]> {
  return useLive<T[]>(key, (emit) =>
    onSnapshot(query, WITH_METADATA, {
      next: ({ docs, empty, metadata }) => {
        const data = docs.map((snapshot) => snapshot.data() as T);
        emit(empty && metadata.fromCache ? FAILED : { status: 'ready', data });
      },
      error: () => emit(FAILED),
    }),
  );
}
