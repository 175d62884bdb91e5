import { HttpError } from '../http/reply';
import type { Context } from './context';
import type { Payment } from './model';

const DEFAULT_LIMIT = 30;
const SORT_FIELDS = ['date_created', 'date_last_updated', 'date_approved'] as const;

interface SearchPage {
  results: Payment[];
  paging: { total: number; limit: number; offset: number };
}

function wholeNumber(query: URLSearchParams, name: string, fallback: number): number {
  const text = query.get(name) ?? String(fallback);
  if (/^\d+$/.test(text)) return Number(text);
  throw new HttpError(400, `invalid_${name}`, `${name} must be a whole number`);
}

function indexedPayments({ store, faults }: Context, reference: string | null): Payment[] {
  return store.state.sales
    .filter(({ payment }) => reference === null || payment.external_reference === reference)
    .flatMap((sale) => {
      const stale = faults.staleSearch.find(store.ownerOfSale(sale));
      return stale?.filter(({ payment }) => payment.id === sale.payment.id) ?? sale;
    })
    .map(({ payment }) => payment);
}

export function searchPayments(context: Context, query: URLSearchParams): SearchPage {
  const limit = wholeNumber(query, 'limit', DEFAULT_LIMIT);
  const offset = wholeNumber(query, 'offset', 0);
  const field = SORT_FIELDS.find((name) => name === query.get('sort')) ?? 'date_created';
  const payments = indexedPayments(context, query.get('external_reference'));
  payments.sort((a, b) => (a[field] ?? '').localeCompare(b[field] ?? ''));
  if (query.get('criteria') === 'desc') payments.reverse();
  return {
    results: payments.slice(offset, offset + limit),
    paging: { total: payments.length, limit, offset },
  };
}
