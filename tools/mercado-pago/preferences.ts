import { randomUUID } from 'node:crypto';
import { object } from 'yup';
import { HttpError } from '../http/reply';
import { apiDate, DAY_MS, sumPesos } from './formats';
import { COLLECTOR_ID, type Preference } from './model';
import { preferenceRequest } from './preference-request';
import type { Store } from './store';
import { validate } from './validate';

function checkVoucherDeadline(deadline: string): void {
  const days = Math.ceil((Date.parse(deadline) - Date.now()) / DAY_MS);
  if (days >= 1 && days <= 30) return;
  const message = 'date_of_expiration must be 1 to 30 days ahead';
  throw new HttpError(400, 'invalid_date_of_expiration', message);
}

export function createPreference(store: Store, body: unknown, origin: string): Preference {
  const request = validate(preferenceRequest, body);
  if (request.date_of_expiration) checkVoucherDeadline(request.date_of_expiration);
  const id = `${COLLECTOR_ID}-${randomUUID()}`;
  const link = `${origin}/pay/${id}`;
  const preference = {
    ...request,
    id,
    date_created: apiDate(),
    init_point: link,
    sandbox_init_point: link,
  };
  store.state.preferences.push(preference);
  return preference;
}

export function updatePreference(preference: Preference, body: unknown): Preference {
  const { id, date_created, init_point, sandbox_init_point } = preference;
  const changes = validate(object().required(), body);
  const request = validate(preferenceRequest, { ...preference, ...changes });
  return Object.assign(preference, request, { id, date_created, init_point, sandbox_init_point });
}

export function isExpired({ expires, expiration_date_to }: Preference): boolean {
  return !!expires && !!expiration_date_to && Date.parse(expiration_date_to) <= Date.now();
}

export function totalOf({ items }: Preference): number {
  return sumPesos(items.map((item) => item.unit_price * item.quantity));
}
