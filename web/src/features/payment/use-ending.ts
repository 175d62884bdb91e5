import { call } from '@/firebase/call';
import { useRedirect } from '@/shop/use-redirect';
import { useEffect, useState } from 'react';
import { toast } from 'react-hot-toast';
import { endingOf, INCOMPLETE, type Confirmation, type Ending } from './ending';
import type { ReturnQuery } from './return-query';

const RETRY_WAITS = [1000, 2000];

function isWorthRetrying(confirmation: Confirmation): boolean {
  return !confirmation.ok && ['unanswered', 'payments-down'].includes(confirmation.code);
}

async function confirm({ hints, claimed }: ReturnQuery): Promise<Ending> {
  let confirmation = await call('confirmPayment', hints);
  for (const wait of RETRY_WAITS) {
    if (!isWorthRetrying(confirmation)) break;
    await new Promise((resolve) => setTimeout(resolve, wait));
    confirmation = await call('confirmPayment', hints);
  }
  return endingOf(claimed, confirmation);
}

/** Null while the server is being asked. Then it announces the ending and leaves for its page. */
export function useEnding(query: ReturnQuery | null): Ending | null {
  const [ending, setEnding] = useState(query ? null : INCOMPLETE);

  useEffect(() => {
    if (query) void confirm(query).then(setEnding);
  }, [query]);

  useEffect(() => {
    if (!ending) return;
    const show = ending.tone === 'info' ? toast : toast[ending.tone];
    show(ending.message, { id: 'payment', duration: 5000 });
  }, [ending]);

  useRedirect(ending?.to ?? null, ending?.delay ?? 0);
  return ending;
}
