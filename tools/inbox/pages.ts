import { html, type Html } from '../http/html';
import { formatMoment, pageReply, type Site } from '../http/page';
import type { Reply } from '../http/reply';
import type { Route } from '../http/server';
import type { Mailbox, Message } from './mailbox';

const SITE: Site = {
  name: 'Correo de prueba',
  notice: 'Los correos de la tienda llegan aquí y no salen de esta computadora.',
};

function subjectOf(message: Message): string {
  return message.subject || '(Sin asunto)';
}

function delivery({ to, receivedAt }: Message): Html {
  return html`<p class="muted">Para ${to.join(', ')} · ${formatMoment(receivedAt)}</p>`;
}

function listPage(messages: Message[]): Reply {
  const rows = messages.map(
    (message) =>
      html`<li>
        <a href="/messages/${message.id}">${subjectOf(message)}</a>${delivery(message)}
      </li>`,
  );
  const content = rows.length
    ? html`<ul>
        ${rows}
      </ul>`
    : html`<p>Todavía no llegó ningún correo. Recarga la página para ver los nuevos.</p>`;
  return pageReply(SITE, 'Bandeja de entrada', content);
}

function messageBody(message: Message): Html {
  const text = html`<pre>${message.text}</pre>`;
  if (!message.html) return text;
  // Links open in a new tab, where the shop runs free of the sandbox.
  const document = `<base target="_blank">${message.html}`;
  return html`<iframe
      title="Contenido del correo"
      sandbox="allow-popups allow-popups-to-escape-sandbox"
      srcdoc="${document}"
    ></iframe>
    <details>
      <summary>Versión de texto</summary>
      ${text}
    </details>`;
}

function messagePage(message: Message | undefined): Reply {
  if (!message) {
    const content = html`<p>Este correo ya no está. <a href="/">Vuelve a la bandeja</a>.</p>`;
    return pageReply(SITE, 'Correo no encontrado', content, 404);
  }
  const content = html`<p class="muted">De ${message.from}</p>
    ${delivery(message)} ${messageBody(message)}`;
  return pageReply(SITE, subjectOf(message), content);
}

export function pageRoutes(mailbox: Mailbox): Route[] {
  return [
    { method: 'GET', path: '/', handle: () => listPage(mailbox.messages) },
    {
      method: 'GET',
      path: '/messages/:id',
      handle: ({ id }) => messagePage(mailbox.messages.find((message) => message.id === id)),
    },
  ];
}
