import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import type { UserConfig } from 'vite';
import { ROOT } from '../launcher/paths';
import { constantsOf, type BuildTarget } from './target';

export const WEB_ROOT = join(ROOT, 'web');

export function webConfig(target: BuildTarget): UserConfig {
  return {
    root: WEB_ROOT,
    cacheDir: join(ROOT, 'node_modules/.vite'),
    plugins: [react()],
    resolve: {
      tsconfigPaths: true,
      // ui/toasts.tsx draws the toasts, so the library's own components and styles are dead weight.
      alias: [{ find: /^react-hot-toast$/, replacement: 'react-hot-toast/headless' }],
    },
    define: constantsOf(target),
    worker: {
      format: 'es',
      // Safari runs a worker's entry twice if a lazy chunk imports it, so what they share stays out.
      rolldownOptions: {
        output: {
          codeSplitting: {
            groups: [{ name: 'worker-shared', test: /domain/, tags: ['$initial'] }],
          },
        },
      },
    },
    logLevel: 'warn',
    build: {
      manifest: true,
      modulePreload: { polyfill: false },
      reportCompressedSize: false,
      // The Firestore SDK alone is over the default limit, and is loaded only after signing in.
      chunkSizeWarningLimit: 800,
      rolldownOptions: {
        // App Check registers itself on import: this drops it from a build with no site key.
        treeshake: { moduleSideEffects: [{ test: /firebase\/app-check\//, sideEffects: false }] },
        // Left alone, whatever the entry shares with a lazy screen becomes a request of its own.
        output: { codeSplitting: { groups: [{ name: 'app', tags: ['$initial'] }] } },
      },
    },
  };
}
