import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router-dom';

/** A route whose screen is downloaded only when someone goes there. */
export function lazyPage<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
): RouteObject['lazy'] {
  return async () => ({ Component: (await load())[name] });
}
