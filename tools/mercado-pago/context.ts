import type { Faults } from './faults';
import type { ApiRequest, Owner } from './model';
import type { Store } from './store';
import type { WebhookSender } from './webhooks';

/** What every part of one running simulator shares. */
export interface Context {
  accessToken: string;
  store: Store;
  faults: Faults;
  webhooks: WebhookSender;
  requestLog: { owner: Owner; request: ApiRequest }[];
}
