import { createStore } from '../store';

/** Apart from the sync itself, so that a page can ask without loading the worker's code. */
export const downloadingStore = createStore(false);
