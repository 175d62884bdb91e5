import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { readBody } from './body';
import { errorReply, HttpError, type Reply } from './reply';

export const LOOPBACK = '127.0.0.1';

export interface RouteRequest {
  /** The path segment that matched `:id`. */
  id: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: string;
  /** The address of the server that took the request. */
  origin: string;
}

export type Outcome = Reply | 'never-answer' | 'hang-up';

export interface Route {
  method: 'GET' | 'POST' | 'PUT';
  path: string;
  handle(request: RouteRequest): Outcome | Promise<Outcome>;
}

export interface RunningServer {
  url: string;
  stop(): Promise<void>;
}

async function dispatch(routes: Route[], message: IncomingMessage): Promise<Outcome> {
  const origin = `http://${LOOPBACK}:${message.socket.localPort}`;
  const { pathname, searchParams: query } = new URL(origin + message.url);
  for (const route of routes) {
    const match = new RegExp(`^${route.path.replace(':id', '([^/]+)')}/?$`).exec(pathname);
    if (!match || route.method !== message.method) continue;
    const body = await readBody(message);
    return route.handle({ id: match[1] ?? '', query, headers: message.headers, body, origin });
  }
  throw new HttpError(404, 'not_found', `Nothing answers ${message.method} ${pathname}`);
}

/** Serves the first route that matches. Port 0 picks a free port. */
export async function serve(port: number, routes: Route[]): Promise<RunningServer> {
  const server = createServer((message, response) => {
    void dispatch(routes, message)
      .catch(errorReply)
      .then((outcome) => {
        if (outcome === 'hang-up') response.destroy();
        else if (outcome !== 'never-answer') {
          // Never reusing a connection spares clients a reset when an idle one times out.
          const headers = { connection: 'close', 'cache-control': 'no-store', ...outcome.headers };
          response.writeHead(outcome.status, headers).end(outcome.body);
        }
      });
  });
  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
