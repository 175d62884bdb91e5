import { createStore } from '../store';

/**
 * What the search box holds while the address has yet to catch up. A navigation renders the whole
 * page, so it waits for a pause in the typing; the results do not.
 */
export const typedAheadStore = createStore<string | null>(null);
