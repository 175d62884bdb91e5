import { html, type Html } from '../http/html';
import { formatMoment, pageReply, type Site } from '../http/page';
import type { Reply } from '../http/reply';
import type { Payment, Preference } from './model';
import { totalOf } from './preferences';
import { returnUrl } from './return-url';

const MAX_LISTED_PAYMENTS = 100;
const SITE: Site = {
  name: 'Simulador de pagos',
  notice: 'Esto es un simulador: no se cobra dinero real.',
};

function formatAmount(amount: number, currency: string): string {
  return amount.toLocaleString('es-AR', { style: 'currency', currency });
}

export function payPage(preference: Preference): Reply {
  const title = preference.items.map((item) => item.title).join(', ');
  const leavePending = html`<button name="choice" value="pending">Dejar pendiente</button>`;
  const content = html`<p class="amount">${formatAmount(totalOf(preference), 'ARS')}</p>
    <p class="muted">
      Elige cómo termina este pago. Si lo dejas pendiente, puedes resolverlo después en
      <a href="/">Pagos pendientes</a>.
    </p>
    <form method="post">
      <button class="primary" name="choice" value="approved">Aprobar</button>
      ${preference.binary_mode ? '' : leavePending}
      <button name="choice" value="rejected">Rechazar</button>
      <button name="choice" value="leave">Volver sin pagar</button>
    </form>`;
  return pageReply(SITE, title, content);
}

export function expiredPage(preference: Preference): Reply {
  const content = html`<p>
    No se cobró nada. <a href="${returnUrl(preference) ?? '/'}">Vuelve a la tienda</a> para iniciar
    el pago otra vez.
  </p>`;
  return pageReply(SITE, 'El enlace de pago venció', content);
}

export function unknownLinkPage(): Reply {
  const content = html`<p>Vuelve a la tienda para iniciar el pago otra vez.</p>`;
  return pageReply(SITE, 'No encontramos este enlace de pago', content, 404);
}

function pendingRow(payment: Payment): Html {
  const name = payment.external_reference ?? 'Sin referencia';
  return html`<li>
    <strong>${name} · ${formatAmount(payment.transaction_amount, payment.currency_id)}</strong>
    <p class="muted">Pago ${payment.id} · ${formatMoment(payment.date_created)}</p>
    <form method="post" action="/pending/${payment.id}" aria-label="Pago ${payment.id}">
      <button class="primary" name="choice" value="approved">Aprobar</button>
      <button name="choice" value="cancelled">Cancelar</button>
    </form>
  </li>`;
}

export function pendingPage(payments: Payment[]): Reply {
  const rows = payments.slice(-MAX_LISTED_PAYMENTS).reverse().map(pendingRow);
  const content = rows.length
    ? html`<ul>
        ${rows}
      </ul>`
    : html`<p>No hay ninguno. Aparecen aquí cuando eliges «Dejar pendiente» al pagar.</p>`;
  return pageReply(SITE, 'Pagos pendientes', content);
}
