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
    resolve: { tsconfigPaths: true },
    define: constantsOf(target),
    worker: { format: 'es' },
    logLevel: 'warn',
    // The Firestore SDK alone is over the default limit, and is loaded only after signing in.
    build: { manifest: true, reportCompressedSize: false, chunkSizeWarningLimit: 800 },
  };
}
