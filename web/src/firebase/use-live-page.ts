import {
  documentId,
  endBefore,
  limit,
  limitToLast,
  orderBy,
  query,
  startAfter,
  type Query,
} from 'firebase/firestore';
import { useSearchParams } from 'react-router-dom';
import { useLiveQuery, type Live } from './use-live';

interface Dated {
  id: string;
  createdAt: number;
}

export interface PageOf<T> {
  rows: T[];
  /** Links to the neighbouring pages, where there are any. */
  newer: string | null;
  older: string | null;
}

interface PageRequest {
  /** Must change whenever `matching` does. */
  key: string;
  matching: Query;
  size: number;
  /** The URL parameter that holds the position. */
  param?: string;
}

const CURSOR = /^(newer|older)\.(\d+)\.([\w-]+)$/;

/** One live page, newest first. Firestore has no offset, so the URL keeps a row to start from. */
export function useLivePage<T extends Dated>(request: PageRequest): Live<PageOf<T>> {
  const { key, matching, size, param = 'page' } = request;
  const [params] = useSearchParams();
  const [cursor, direction, createdAt, id] = CURSOR.exec(params.get(param) ?? '') ?? [];
  const goingBack = direction === 'newer';

  // One row more than fits tells whether another page follows.
  const sorted = query(matching, orderBy('createdAt', 'desc'), orderBy(documentId(), 'desc'));
  const page = goingBack
    ? query(sorted, endBefore(Number(createdAt), id), limitToLast(size + 1))
    : query(sorted, ...(cursor ? [startAfter(Number(createdAt), id)] : []), limit(size + 1));
  const live = useLiveQuery<T>(`${key}:${cursor}`, page);
  if (live.status !== 'ready') return live;

  function linkTo(towards: 'newer' | 'older', row: T | undefined): string {
    const next = new URLSearchParams(params);
    if (row) next.set(param, `${towards}.${row.createdAt}.${row.id}`);
    else next.delete(param);
    return `?${next}`;
  }

  const hasMore = live.data.length > size;
  const rows = goingBack ? live.data.slice(-size) : live.data.slice(0, size);
  const newer = (goingBack ? hasMore : cursor) ? linkTo('newer', rows[0]) : null;
  const older = goingBack || hasMore ? linkTo('older', rows.at(-1)) : null;
  return { ...live, data: { rows, newer, older } };
}
