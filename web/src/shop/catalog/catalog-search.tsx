import { SearchBox } from '@/ui/search-box';
import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { prepareSearch } from './catalog-sync';
import { typedAheadStore } from './typed-ahead';

const TYPED = 'typed';
const PAUSE = 500;

/** The shop's address for `text`, keeping the filters, view and order of a shop already open. */
function searchUrl(text: string): string {
  const params = new URLSearchParams(location.pathname === '/shop' ? location.search : '');
  params.delete('page');
  if (text === '') params.delete('q');
  else params.set('q', text);
  return params.size > 0 ? `/shop?${params}` : '/shop';
}

function searchedIn({ pathname, search }: { pathname: string; search: string }): string {
  return (pathname === '/shop' && new URLSearchParams(search).get('q')) || '';
}

/** Searches as you type. The box leads and the address follows, so a slow page loses no key. */
export function CatalogSearch({ className }: { className?: string }): ReactNode {
  const navigate = useNavigate();
  const current = useLocation();
  const followsTyping = useNavigationType() !== 'POP' && current.state === TYPED;
  const [text, setText] = useState(searchedIn(current));
  const [seen, setSeen] = useState(current);
  const input = useRef<HTMLInputElement>(null);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);

  if (seen !== current) {
    setSeen(current);
    if (!followsTyping) setText(searchedIn(current));
  }

  function updateAddress(typed: string): void {
    clearTimeout(pause.current);
    // One history entry a search. The window's address is the one that is never a render behind.
    const replace = searchedIn(location) !== '';
    void navigate(searchUrl(typed), { replace, preventScrollReset: replace, state: TYPED });
  }

  function catchAddressUp(): void {
    const typed = typedAheadStore.get();
    if (typed !== null && searchedIn(location) !== '') updateAddress(typed);
  }

  function search(typed: string): void {
    const isRefining = [typed, searchedIn(location)].every((each) => each.trim() !== '');
    if (isRefining && scrollY > 0) scrollTo(0, 0);
    setText(typed);
    typedAheadStore.set(isRefining ? typed : null);
    clearTimeout(pause.current);
    if (isRefining) pause.current = setTimeout(catchAddressUp, PAUSE);
    else updateAddress(typed);
  }

  useEffect(() => {
    if (!followsTyping || searchedIn(current) === typedAheadStore.get()) typedAheadStore.set(null);
  }, [current, followsTyping]);

  // The prerendered box can be typed in before React is listening.
  const catchUp = useEffectEvent(() => {
    const typed = input.current?.value ?? text;
    if (typed !== text) search(typed);
  });
  useEffect(() => catchUp(), []);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    updateAddress(text);
    // A phone's keyboard would go on covering the results.
    if (matchMedia('(pointer: coarse)').matches) input.current?.blur();
  }

  return (
    <form role="search" action="/shop" className={className} onSubmit={submit}>
      <SearchBox
        ref={input}
        name="q"
        label="Buscar productos"
        placeholder="Buscar productos"
        autoCapitalize="off"
        autoCorrect="off"
        value={text}
        onChange={search}
        onFocus={prepareSearch}
        onBlur={catchAddressUp}
      />
    </form>
  );
}
