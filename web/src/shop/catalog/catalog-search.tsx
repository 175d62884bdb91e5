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

const TYPED = 'typed';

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

/** Has the worker index the catalogue while the first word is being typed. */
function prepareSearch(): void {
  import('./catalog-sync').then((sync) => sync.prepareSearch()).catch(() => null);
}

/** Searches as you type. The box leads and the address follows, so a slow page loses no key. */
export function CatalogSearch({ className }: { className?: string }): ReactNode {
  const navigate = useNavigate();
  const current = useLocation();
  const followsTyping = useNavigationType() !== 'POP' && current.state === TYPED;
  const [text, setText] = useState(searchedIn(current));
  const [seen, setSeen] = useState(current);
  const input = useRef<HTMLInputElement>(null);

  if (seen !== current) {
    setSeen(current);
    if (!followsTyping) setText(searchedIn(current));
  }

  function search(typed: string): void {
    setText(typed);
    // One history entry a search. The window's address is the one that is never a render behind.
    void navigate(searchUrl(typed), { replace: searchedIn(location) !== '', state: TYPED });
  }

  // The prerendered box can be typed in before React is listening.
  const catchUp = useEffectEvent(() => {
    const typed = input.current?.value ?? text;
    if (typed !== text) search(typed);
  });
  useEffect(() => catchUp(), []);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    search(text);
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
      />
    </form>
  );
}
