import { createHmac, randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Faults } from './faults';
import { apiDate, isLoopbackUrl } from './formats';
import { COLLECTOR_ID, type Sale, type Webhook } from './model';
import type { Store } from './store';

const RETRY_DELAYS_MS = [100, 250, 500, 1000, 2000, 4000, 8000, 15_000];
const ANSWER_TIMEOUT_MS = 22_000;

function signedHeaders(paymentId: number, secret: string): Record<string, string> {
  const requestId = randomUUID();
  const timestamp = Date.now();
  const signature = createHmac('sha256', secret)
    .update(`id:${paymentId};request-id:${requestId};ts:${timestamp};`)
    .digest('hex');
  return {
    'content-type': 'application/json',
    'x-request-id': requestId,
    'x-signature': `ts=${timestamp},v1=${signature}`,
  };
}

async function post(webhook: Webhook, secret: string, stopped: AbortSignal): Promise<number> {
  const url = new URL(webhook.url);
  url.searchParams.set('data.id', String(webhook.paymentId));
  url.searchParams.set('type', 'payment');
  const body = JSON.stringify({
    id: webhook.id,
    type: 'payment',
    action: webhook.action,
    data: { id: String(webhook.paymentId) },
    live_mode: false,
    user_id: COLLECTOR_ID,
    date_created: webhook.createdAt,
    api_version: 'v1',
  });
  // AbortSignal.timeout can be garbage-collected inside AbortSignal.any, and then never fires.
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), ANSWER_TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: 'POST',
      headers: signedHeaders(webhook.paymentId, secret),
      body,
      // A redirect could lead off this machine.
      redirect: 'manual',
      signal: AbortSignal.any([stopped, timeout.signal]),
    });
    await response.body?.cancel();
    return response.status;
  } catch {
    return 0;
  } finally {
    clearTimeout(timer);
  }
}

export class WebhookSender {
  private readonly stopped = new AbortController();

  constructor(
    private readonly store: Store,
    private readonly faults: Faults,
    private readonly secret: string,
  ) {}

  /** Records that a payment changed, and tells the shop without waiting for its answer. */
  announce(sale: Sale, action: Webhook['action']): void {
    const url = this.store.preference(sale.preferenceId).notification_url;
    if (url) {
      const webhook: Webhook = {
        id: this.store.nextId(),
        paymentId: sale.payment.id,
        action,
        url,
        createdAt: apiDate(),
        state: this.faults.webhooks.find(this.store.ownerOfSale(sale)) ?? 'sending',
        statuses: [],
      };
      this.store.state.webhooks.push(webhook);
      if (webhook.state === 'sending') void this.send(webhook);
    }
    this.store.save();
  }

  /** Resolves after the first attempt; retries go on in the background. */
  async send(webhook: Webhook, retryDelays = RETRY_DELAYS_MS): Promise<void> {
    webhook.state = isLoopbackUrl(webhook.url) ? 'sending' : 'not-loopback';
    if (webhook.state === 'not-loopback') return;

    const { signal } = this.stopped;
    const status = await post(webhook, this.secret, signal);
    if (signal.aborted) return;

    webhook.statuses.push(status);
    const [wait, ...laterDelays] = retryDelays;
    if (status === 200 || status === 201) webhook.state = 'delivered';
    else if (wait === undefined) webhook.state = 'given-up';
    else void delay(wait, null, { ref: false }).then(() => this.send(webhook, laterDelays));
    this.store.save();
  }

  /** Takes up the deliveries that a restart cut short. */
  resume(): void {
    for (const webhook of this.store.state.webhooks) {
      if (webhook.state === 'sending') void this.send(webhook);
    }
  }

  stop(): void {
    this.stopped.abort();
  }
}
