import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mergeConfig } from 'vite';
import { bundle, toFile } from './bundle';
import type { PrerenderedPage } from './page';
import { publish } from './publish';
import type { BuildTarget } from './target';
import { webConfig } from './web-config';

const ENTRY = 'prerender.js';

interface Prerenderer {
  prerenderPages: () => Promise<PrerenderedPage[]>;
}

/** Builds the app for Node and has it render the public pages from the target's current data. */
export async function prerender(target: BuildTarget): Promise<PrerenderedPage[]> {
  const outputs = await bundle(
    mergeConfig(webConfig(target), {
      build: {
        ssr: 'src/app/prerender.tsx',
        manifest: false,
        rolldownOptions: { output: { entryFileNames: ENTRY } },
      },
    }),
  );
  const folder = join(target.folder, 'prerender');
  await rm(folder, { recursive: true, force: true });
  await publish(outputs.map(toFile), folder);
  const app = (await import(pathToFileURL(join(folder, ENTRY)).href)) as Prerenderer;
  return app.prerenderPages();
}
