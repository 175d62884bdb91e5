import { readFileSync } from 'node:fs';
import { html, type Html } from './html';
import type { Reply } from './reply';

const STYLE: Html = {
  markup: `<style>${readFileSync(new URL('page.css', import.meta.url), 'utf8')}</style>`,
};
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; img-src data: http://127.0.0.1:* http://localhost:*";

export interface Site {
  name: string;
  notice: string;
}

export function pageReply(site: Site, title: string, content: Html, status = 200): Reply {
  const page = html`<!doctype html>
    <html lang="es-AR">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title} · ${site.name}</title>
        ${STYLE}
      </head>
      <body>
        <header>
          <a href="/">${site.name}</a>
          <p>${site.notice}</p>
        </header>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;
  const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': POLICY };
  return { status, headers, body: page.markup };
}

export function formatMoment(isoDate: string): string {
  return new Date(isoDate).toLocaleString('es-AR', {
    dateStyle: 'medium',
    timeStyle: 'short',
    hourCycle: 'h23',
    timeZone: 'America/Argentina/Buenos_Aires',
  });
}
