import type * as MercadoPago from 'mercadopago';
import { MercadoPagoFailure } from './outage';
import { missingSecrets, secretValue } from './secrets';

type Sdk = typeof MercadoPago;

/** Left alone, the SDK waits a minute four times over. Somebody is usually waiting for us. */
const PATIENCE = { timeout: 3000, maxRetries: 1, initialDelay: 200, maxDelay: 1000 };

export async function loadSdk(): Promise<Sdk> {
  if (__EMULATED__) {
    // The SDK has no option for its address. Set even when missing: a local shop never goes live.
    const { AppConfig } = await import('mercadopago/dist/utils/config/index.js');
    Object.assign(AppConfig, { BASE_URL: process.env.MERCADO_PAGO_API_URL });
  }
  return import('mercadopago');
}

/** Each call gets a config of its own, because the SDK keeps one call's options for the next. */
export async function askMercadoPago<T>(
  ask: (sdk: Sdk, config: MercadoPago.MercadoPagoConfig) => Promise<T>,
  options: { idempotencyKey?: string; timeout?: number } = {},
): Promise<T> {
  const sdk = await loadSdk();
  try {
    const missing = missingSecrets();
    const accessToken = secretValue('MERCADO_PAGO_ACCESS_TOKEN');
    if (!accessToken || missing.length > 0) throw new Error(`set ${missing.join(' and ')}`);
    const config = new sdk.MercadoPagoConfig({ accessToken, options: { ...PATIENCE, ...options } });
    return await ask(sdk, config);
  } catch (error) {
    throw new MercadoPagoFailure(error);
  }
}
