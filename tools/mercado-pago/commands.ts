import type { Context } from './context';
import type { SimulatorCommands } from './control';
import { isInScope, type Sale, type Scope, type Webhook } from './model';
import { changeStatus, pay } from './payments';
import { refund, settleRefund } from './refunds';
import { found } from './store';

export function simulatorCommands(context: Context): SimulatorCommands {
  const { store, faults, requestLog } = context;
  const { state } = store;

  function salesIn(scope: Scope): Sale[] {
    return state.sales.filter((sale) => isInScope(store.ownerOfSale(sale), scope));
  }

  function webhooksIn(scope: Scope): Webhook[] {
    const paymentIds = new Set(salesIn(scope).map(({ payment }) => payment.id));
    return state.webhooks.filter(({ paymentId }) => paymentIds.has(paymentId));
  }

  async function sendInTurn(webhooks: Webhook[]): Promise<Webhook[]> {
    for (const webhook of webhooks) await context.webhooks.send(webhook);
    return webhooks;
  }

  return {
    pay: (preferenceId, options) => pay(context, preferenceId, options),
    setPaymentStatus(paymentId, status) {
      const sale = store.sale(paymentId);
      if (status === 'refunded') refund(context, sale, 'approved');
      else changeStatus(context, sale, status);
      return sale.payment;
    },
    refund: (paymentId, amount) => refund(context, store.sale(paymentId), 'approved', amount),
    settleRefund: (refundId, status) => settleRefund(context, refundId, status),

    preferences: (scope) =>
      state.preferences.filter((preference) =>
        isInScope(store.ownerOfPreference(preference), scope),
      ),
    payments: (scope) => salesIn(scope).map(({ payment }) => payment),
    refunds: (scope) => salesIn(scope).flatMap(({ payment }) => payment.refunds),
    requests: (scope) =>
      requestLog.filter(({ owner }) => isInScope(owner, scope)).map(({ request }) => request),
    webhooks: webhooksIn,

    holdWebhooks: (scope) => faults.webhooks.add(scope, 'held'),
    dropWebhooks: (scope) => faults.webhooks.add(scope, 'dropped'),
    releaseWebhooks(scope, order) {
      faults.webhooks.clear(scope);
      const held = webhooksIn(scope).filter((webhook) => webhook.state === 'held');
      return sendInTurn(order === 'newest-first' ? held.toReversed() : held);
    },
    sendWebhooks: (ids) =>
      sendInTurn(
        ids.map((id) =>
          found(
            state.webhooks.find((webhook) => webhook.id === id),
            'Webhook',
          ),
        ),
      ),

    lagSearch: (scope) => faults.staleSearch.add(scope, structuredClone(salesIn(scope))),
    failApi: (scope, fault) => faults.api.add(scope, fault),
    answerRefundsWith: (scope, status) => faults.refundStatus.add(scope, status),
    clearFaults: (scope) => faults.clear(scope),
  };
}
