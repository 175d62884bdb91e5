import { once } from 'node:events';
import { createServer, request, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { endListeners, type SentRequest } from '../launcher/firestore-listeners';
import { HOST, PROFILES } from '../launcher/profile';
import { Link, ROUND_TRIP } from './link';

// A proxy rather than DevTools throttling, so that workers and CORS preflights pay too, and so that
// replies are gzipped as they are in production. The Firestore emulator compresses nothing.

export const FLOOR_QUERY = '?floor';

const SHOP_PORTS = Object.values(PROFILES.bench.ports).map(String);

export interface Exchange {
  method: string;
  url: URL;
  /** The reply's text, as far as it has come. */
  reply: string;
  wireBytes: number;
}

export interface Network {
  proxyUrl: string;
  exchanges: Exchange[];
  /** Off for set-up that is not being measured. */
  throttled: boolean;
  /** When the link last carried anything. */
  busyAt: number;
  close: () => Promise<void>;
}

/** The floor is the very same page, with no script. */
function withoutScripts(html: string): string {
  return html.replace(/<script[\s\S]*?<\/script>|<link rel="modulepreload"[^>]*>/g, '');
}

async function forward(
  url: URL,
  incoming: IncomingMessage,
  body: Buffer,
): Promise<IncomingMessage> {
  const headers = { ...incoming.headers, 'accept-encoding': 'identity' };
  const outgoing = request(url, { method: incoming.method, headers });
  outgoing.end(body);
  const [upstream] = (await once(outgoing, 'response')) as [IncomingMessage];
  return upstream;
}

export async function startNetwork(): Promise<Network> {
  const link = new Link();
  const requested: SentRequest[] = [];

  async function relay(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? '');
    if (url.hostname !== HOST || !SHOP_PORTS.includes(url.port)) throw new Error('Not the shop');
    const exchange = { method: incoming.method ?? '', url, reply: '', wireBytes: 0 };
    network.exchanges.push(exchange);
    network.busyAt = performance.now();

    const sent = await buffer(incoming);
    requested.push({ url: url.href, body: sent.toString() });
    const upstream = await forward(url, incoming, sent);
    response.on('close', () => upstream.destroy());
    const { 'content-length': _, 'transfer-encoding': __, ...headers } = upstream.headers;
    const deliver = async (bytes: Buffer, readyAt: number): Promise<void> => {
      exchange.wireBytes += bytes.length;
      if (!network.throttled) return void response.write(bytes);
      await delay(Math.max(0, readyAt + ROUND_TRIP - performance.now()));
      for await (const packet of link.packetsOf(bytes)) {
        if (response.destroyed) return;
        network.busyAt = performance.now();
        response.write(packet);
      }
    };

    if (incoming.method === 'GET' && url.pathname.endsWith('/channel')) {
      // Firestore's live channel never ends, so it passes through piece by piece.
      response.writeHead(upstream.statusCode ?? 502, headers).flushHeaders();
      for await (const piece of upstream as AsyncIterable<Buffer>) {
        exchange.reply += piece.toString();
        await deliver(piece, performance.now());
      }
    } else {
      const original = await buffer(upstream);
      const readyAt = performance.now();
      exchange.reply = original.toString();
      const body = url.search === FLOOR_QUERY ? withoutScripts(exchange.reply) : original;
      const encoded = original.length > 0 ? gzipSync(body) : original;
      const encoding = original.length > 0 ? { 'content-encoding': 'gzip' } : {};
      if (network.throttled) await delay(readyAt + ROUND_TRIP - performance.now());
      response.writeHead(upstream.statusCode ?? 502, { ...headers, ...encoding });
      await deliver(encoded, readyAt);
    }
    response.end();
  }

  const server = createServer((incoming, response) => {
    relay(incoming, response).catch(() => response.destroy());
  });
  await once(server.listen(0, HOST), 'listening');
  const network: Network = {
    proxyUrl: `http://${HOST}:${(server.address() as AddressInfo).port}`,
    exchanges: [],
    throttled: true,
    busyAt: 0,
    close() {
      server.close().closeAllConnections();
      return endListeners(requested);
    },
  };
  return network;
}
