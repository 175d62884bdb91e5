import { FUNCTIONS_URL, MERCADO_PAGO_URL, TEST_PROFILE } from './stack';
import type { Product } from '@domain/catalog/product';
import type { Coupon } from '@domain/coupons/coupon';
import type { OrderState } from '@domain/orders/states';
import { createHmac } from 'node:crypto';
import { sweep } from '../../functions/src/payments/sweep';
import { orders } from '../../functions/src/platform/db';
import { adoptFunctionsSettings } from '../../tools/launcher/companions';
import { simulatorControl } from '../../tools/mercado-pago/control';
import type { PayOptions } from '../../tools/mercado-pago/payments';
import { call } from './callables';
import { createProduct } from './catalog';
import { fillCart, orderById } from './orders';
import { createCustomer, type Person } from './people';

adoptFunctionsSettings(TEST_PROFILE);

export const mercadoPago = simulatorControl(MERCADO_PAGO_URL);

/** All of one buyer's traffic with the simulator. */
export const scopeOf = ({ email }: Person) => ({ payerEmail: email });

export const sweepOrdersOf = ({ id }: Person, now: number) =>
  sweep(now, orders.where('customerId', '==', id));

export async function fillCartToPay(buyer: Person, lines: [Product, number][], coupon?: Coupon) {
  return { ...(await fillCart(buyer, lines, coupon)), paymentMethod: 'mercadopago' as const };
}

interface SaleSpec {
  product?: Product;
  stock?: number;
  coupon?: Coupon;
}

/**
 * A new buyer, just sent to Mercado Pago for 2 units of $ 1.000 out of 10: $ 2.300 with tax.
 * Their webhooks are held until the test delivers them.
 */
export async function startSale({ stock = 10, coupon, ...given }: SaleSpec = {}) {
  const [buyer, product] = await Promise.all([
    createCustomer(),
    given.product ?? createProduct({ stock }),
  ]);
  const scope = scopeOf(buyer);
  await mercadoPago.holdWebhooks(scope);
  const input = await fillCartToPay(buyer, [[product, 2]], coupon);
  const placed = await call('placeOrder', input, buyer);
  if (!placed.ok) throw new Error(`The order was refused: ${placed.message}`);
  const { id, link } = await orderById(placed.orderId);

  /** Sends the webhooks not yet delivered, and returns what each was answered. */
  async function deliver() {
    const held = (await mercadoPago.webhooks(scope)).filter(({ state }) => state === 'held');
    const sent = await mercadoPago.sendWebhooks(held.map((webhook) => webhook.id));
    return sent.map(({ statuses }) => statuses[0]);
  }

  const payQuietly = (options: PayOptions = {}) => mercadoPago.pay(link!.preferenceId, options);

  return {
    id,
    buyer,
    product,
    scope,
    input,
    placed,
    deliver,
    payQuietly,
    pay: async (options?: PayOptions) => {
      const payment = await payQuietly(options);
      await deliver();
      return payment;
    },
    order: () => orderById(id),
    comeBack: (paymentId?: number) =>
      call('confirmPayment', { orderId: id, paymentId: paymentId?.toString() ?? null }, buyer),
    sweepIn: (delay: number) => sweepOrdersOf(buyer, Date.now() + delay),
    setState: (admin: Person, state: OrderState) =>
      call('setOrderState', { orderId: id, state }, admin),
  };
}

interface Signing {
  secret?: string;
  timestamp?: number;
  signedId?: string;
}

/** Calls the webhook as Mercado Pago would, and returns the HTTP status. */
export async function notify(paymentId: number | string, signing: Signing = {}) {
  const {
    secret = process.env.MERCADO_PAGO_WEBHOOK_SECRET!,
    timestamp = Date.now(),
    signedId = paymentId,
  } = signing;
  const hash = createHmac('sha256', secret)
    .update(`id:${signedId};request-id:test;ts:${timestamp};`)
    .digest('hex');
  const headers = { 'x-request-id': 'test', 'x-signature': `ts=${timestamp},v1=${hash}` };
  return postWebhook(`type=payment&data.id=${paymentId}`, headers);
}

export async function postWebhook(query: string, headers: Record<string, string> = {}) {
  const url = `${FUNCTIONS_URL}/mercadoPagoWebhook?${query}`;
  return (await fetch(url, { method: 'POST', headers })).status;
}
