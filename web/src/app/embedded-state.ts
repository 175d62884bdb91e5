import type { Storefront } from '@domain/storefront';

const ELEMENT_ID = 'prerendered';

/** What a prerendered page was drawn from. `path` is null in the shell that serves other routes. */
interface EmbeddedState {
  path: string | null;
  storefront: Storefront;
}

export function embedState(state: EmbeddedState): string {
  // A product named "</script>" must stay text.
  const json = JSON.stringify(state).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${ELEMENT_ID}">${json}</script>`;
}

/** Null under the development server, which prerenders nothing. */
export function readEmbeddedState(): EmbeddedState | null {
  return JSON.parse(
    document.getElementById(ELEMENT_ID)?.textContent ?? 'null',
  ) as EmbeddedState | null;
}
