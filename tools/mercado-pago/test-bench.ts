import { randomUUID } from 'node:crypto';
import { MercadoPagoConfig, Payment, PaymentRefund, Preference } from 'mercadopago';
import type { PreferenceRequest } from 'mercadopago/dist/clients/preference/commonTypes';
import type { Options } from 'mercadopago/dist/types';
import { AppConfig } from 'mercadopago/dist/utils/config';
import { onTestFinished } from 'vitest';
import { simulatorControl } from './control';
import { startSimulator } from './simulator';

const ACCESS_TOKEN = 'test-token';
export const WEBHOOK_SECRET = 'test-secret';
export const ITEM = { id: 'order', title: 'Pedido 1', quantity: 1, unit_price: 1419.1 };

/** A simulator for one test, with the real SDK pointed at it. */
export async function startBench(stateFile?: string) {
  const secrets = { accessToken: ACCESS_TOKEN, webhookSecret: WEBHOOK_SECRET };
  const simulator = await startSimulator({ port: 0, stateFile, ...secrets });
  onTestFinished(() => simulator.stop());
  Object.assign(AppConfig, { BASE_URL: simulator.url });

  function sdk(options: Options = {}, accessToken = ACCESS_TOKEN) {
    const config = new MercadoPagoConfig({ accessToken, options: { maxRetries: 0, ...options } });
    return {
      preferences: new Preference(config),
      payments: new Payment(config),
      refunds: new PaymentRefund(config),
    };
  }

  async function createLink(changes: Partial<PreferenceRequest> = {}) {
    const reference = randomUUID();
    const body = { items: [ITEM], external_reference: reference, ...changes };
    const { id, init_point } = await sdk().preferences.create({ body });
    return { id: String(id), url: String(init_point), reference, scope: { reference } };
  }

  function expireLink(id: string) {
    const expiry = { expires: true, expiration_date_to: new Date().toISOString() };
    return sdk().preferences.update({ id, updatePreferenceRequest: { items: [ITEM], ...expiry } });
  }

  return { ...simulator, control: simulatorControl(simulator.url), sdk, createLink, expireLink };
}
