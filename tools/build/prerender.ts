import type { PrerenderedPage, prerenderPages } from '@/app/prerender';
import type { Storefront } from '@domain/storefront';
import { join } from 'node:path';
import { mergeConfig } from 'vite';
import { bundle, toFile } from './bundle';
import { loadBuild, NODE_ENTRY } from './load';
import type { BuildTarget } from './target';
import { webConfig } from './web-config';

/** Builds the app for Node and has it render the public pages. */
export async function prerender(
  target: BuildTarget,
  storefront: Storefront,
): Promise<PrerenderedPage[]> {
  const outputs = await bundle(
    mergeConfig(webConfig(target), {
      build: {
        ssr: 'src/app/prerender.tsx',
        manifest: false,
        rolldownOptions: { output: { entryFileNames: NODE_ENTRY } },
      },
    }),
  );
  const folder = join(target.folder, 'prerender');
  const app = (await loadBuild(outputs.map(toFile), folder)) as {
    prerenderPages: typeof prerenderPages;
  };
  return app.prerenderPages(storefront);
}
