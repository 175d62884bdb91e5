import { WebhookSignatureValidator } from 'mercadopago';
import { expect, onTestFinished, test } from 'vitest';
import { jsonReply, redirectReply, type Reply } from '../http/reply';
import { serve, type RouteRequest } from '../http/server';
import { startBench, WEBHOOK_SECRET } from './test-bench';

const PATIENCE = { timeout: 4000 };

async function startWithShop(firstReplies: Reply[] = []) {
  const received: RouteRequest[] = [];
  function handle(request: RouteRequest) {
    received.push(request);
    return firstReplies.shift() ?? jsonReply({});
  }
  const shop = await serve(0, [{ method: 'POST', path: '/hook', handle }]);
  onTestFinished(() => shop.stop());
  const { control, createLink } = await startBench();
  const link = await createLink({ notification_url: `${shop.url}/hook?source_news=webhooks` });
  const actions = () => received.map(({ body }) => (JSON.parse(body) as { action: string }).action);
  return { control, link, received, actions };
}

test('a webhook is signed, and sent again until answered 200, following no redirect', async () => {
  const { control, link, received } = await startWithShop([jsonReply({}, 500), redirectReply('/')]);
  const { id } = await control.pay(link.id);
  await expect
    .poll(() => control.webhooks(link.scope), PATIENCE)
    .toMatchObject([{ state: 'delivered', statuses: [500, 303, 200] }]);
  expect(received).toHaveLength(3);
  for (const { headers, query } of received) {
    expect(query.toString()).toBe(`source_news=webhooks&data.id=${id}&type=payment`);
    const signed = {
      xSignature: headers['x-signature'],
      xRequestId: headers['x-request-id'],
      dataId: String(id),
    };
    const validate = (secret: string) => WebhookSignatureValidator.validate({ ...signed, secret });
    expect(() => validate(WEBHOOK_SECRET)).not.toThrow();
    expect(() => validate('another')).toThrow('SignatureMismatch');
  }
});

test('held webhooks can be released backwards, then repeated', async () => {
  const { control, link, actions } = await startWithShop();
  await control.holdWebhooks(link.scope);
  const { id } = await control.pay(link.id, { status: 'pending' });
  await control.setPaymentStatus(id, 'approved');
  expect(actions()).toEqual([]);
  const released = await control.releaseWebhooks(link.scope, 'newest-first');
  await control.sendWebhooks(released.slice(0, 1).map((webhook) => webhook.id));
  expect(actions()).toEqual(['payment.updated', 'payment.created', 'payment.updated']);
});

test('a dropped webhook never arrives, but later ones do', async () => {
  const { control, link, actions } = await startWithShop();
  await control.dropWebhooks(link.scope);
  const { id } = await control.pay(link.id);
  expect(await control.releaseWebhooks(link.scope)).toEqual([]);
  await control.setPaymentStatus(id, 'charged_back');
  await expect.poll(actions, PATIENCE).toEqual(['payment.updated']);
});
