import { commandRoutes } from '../http/commands';
import { serve, type RunningServer } from '../http/server';
import { apiRoutes } from './api';
import { simulatorCommands } from './commands';
import type { Context } from './context';
import { Faults } from './faults';
import { pageRoutes } from './page-routes';
import { Store } from './store';
import { WebhookSender } from './webhooks';

interface SimulatorOptions {
  port: number;
  accessToken: string;
  webhookSecret: string;
  /** Keeps everything but the faults and the request log across restarts. */
  stateFile?: string;
}

/** A local stand-in for Mercado Pago's Checkout Pro, which the real SDK can talk to. */
export async function startSimulator(options: SimulatorOptions): Promise<RunningServer> {
  const { port, accessToken, webhookSecret, stateFile } = options;
  const store = new Store(stateFile);
  const faults = new Faults();
  const webhooks = new WebhookSender(store, faults, webhookSecret);
  const context: Context = { accessToken, store, faults, webhooks, requestLog: [] };
  const server = await serve(port, [
    ...apiRoutes(context),
    ...pageRoutes(context),
    ...commandRoutes(simulatorCommands(context)),
  ]);
  webhooks.resume();
  return {
    url: server.url,
    stop() {
      webhooks.stop();
      return server.stop();
    },
  };
}
