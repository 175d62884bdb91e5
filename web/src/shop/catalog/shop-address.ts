import { useEffect, useRef } from 'react';
import { useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { createStore, useStore } from '../store';

// The query string decides all that /shop shows. A navigation renders the whole page, which a
// phone feels, so the shop shows a new query first and the address catches up a moment later.

const CATCHING_UP = 'catching-up';

/** The query on show, while the router has yet to get there. */
const aheadStore = createStore<string | null>(null);
let waiting = new AbortController();

interface Showing {
  /** Milliseconds that the address may lag. */
  lag: number;
  replace?: boolean;
}

function queryIn({ pathname, search }: { pathname: string; search: string }): string {
  return pathname === '/shop' ? search.slice(1) : '';
}

/** For event handlers: the window's address is the one that is never a render behind. */
export function currentShopQuery(): URLSearchParams {
  return new URLSearchParams(aheadStore.get() ?? queryIn(location));
}

/** Renders again only for a new address, or when the selected text changes. */
export function useShopQuery(select: (query: URLSearchParams) => string = String): string {
  const routed = queryIn(useLocation());
  return useStore(aheadStore, (ahead) => select(new URLSearchParams(ahead ?? routed)));
}

export function useShowInShop(): (query: URLSearchParams, showing: Showing) => void {
  const navigate = useNavigate();
  return (query, { lag, replace }) => {
    const inShop = location.pathname === '/shop';
    waiting.abort();
    waiting = new AbortController();
    const { signal } = waiting;
    function catchUp(): void {
      if (signal.aborted) return;
      waiting.abort();
      const to = { pathname: '/shop', search: String(query) };
      void navigate(to, { replace, preventScrollReset: inShop, state: CATCHING_UP });
    }

    // The page being left must be given its scroll position before the new results move it.
    const mayLag = inShop && lag > 0 && (replace || scrollY === 0);
    aheadStore.set(String(query));
    if (!mayLag) return catchUp();
    setTimeout(catchUp, lag);
    // Back from whatever is opened next must lead to what was on show.
    addEventListener('click', catchUp, { capture: true, signal });
  };
}

/** Hands the lead back to the address once it has caught up, or has gone somewhere else. */
export function useShopFollowsAddress(): void {
  const current = useLocation();
  const isCatchingUp = useNavigationType() !== 'POP' && current.state === CATCHING_UP;
  const previous = useRef(current);
  useEffect(() => {
    const hasMoved = previous.current !== current;
    previous.current = current;
    if (!hasMoved || (isCatchingUp && queryIn(current) !== aheadStore.get())) return;
    waiting.abort();
    aheadStore.set(null);
  }, [current, isCatchingUp]);
}
