import { object, string } from 'yup';
import { parseJson } from '../http/body';
import type { Route } from '../http/server';
import type { Context } from './context';
import { endpointRoute, type Endpoint } from './endpoint';
import type { Preference } from './model';
import { cancelPayment } from './payments';
import { createPreference, updatePreference } from './preferences';
import { refund } from './refunds';
import { searchPayments } from './search';
import { amount, validate } from './validate';

const cancelRequest = object({ status: string().required().oneOf(['cancelled']) }).required();
const refundRequest = object({ amount }).required();

function preferenceEndpoints({ store }: Context): Endpoint[] {
  const owner: Endpoint['owner'] = ({ id }) => store.ownerOfPreference(store.findPreference(id));
  return [
    {
      operation: 'create-preference',
      method: 'POST',
      path: '/checkout/preferences',
      owner: ({ body }) => store.ownerOfPreference(parseJson(body) as Partial<Preference>),
      act: ({ body, origin }) => createPreference(store, parseJson(body), origin),
    },
    {
      operation: 'get-preference',
      method: 'GET',
      path: '/checkout/preferences/:id',
      owner,
      act: ({ id }) => store.preference(id),
    },
    {
      operation: 'update-preference',
      method: 'PUT',
      path: '/checkout/preferences/:id',
      owner,
      act: ({ id, body }) => updatePreference(store.preference(id), parseJson(body)),
    },
  ];
}

function paymentEndpoints(context: Context): Endpoint[] {
  const { store, faults } = context;
  const owner: Endpoint['owner'] = ({ id }) => store.ownerOfSale(store.findSale(id));
  return [
    {
      operation: 'search-payments',
      method: 'GET',
      path: '/v1/payments/search',
      owner: ({ query }) => store.ownerOfReference(query.get('external_reference')),
      act: ({ query }) => searchPayments(context, query),
    },
    {
      operation: 'get-payment',
      method: 'GET',
      path: '/v1/payments/:id',
      owner,
      act: ({ id }) => store.sale(id).payment,
    },
    {
      operation: 'cancel-payment',
      method: 'PUT',
      path: '/v1/payments/:id',
      owner,
      act({ id, body }) {
        validate(cancelRequest, parseJson(body));
        return cancelPayment(context, store.sale(id));
      },
    },
    {
      operation: 'refund',
      method: 'POST',
      path: '/v1/payments/:id/refunds',
      owner,
      act(request) {
        const pesos = validate(refundRequest, parseJson(request.body || '{}')).amount;
        const status = faults.refundStatus.find(owner(request)) ?? 'approved';
        return refund(context, store.sale(request.id), status, pesos);
      },
    },
    {
      operation: 'list-refunds',
      method: 'GET',
      path: '/v1/payments/:id/refunds',
      owner,
      act: ({ id }) => store.sale(id).payment.refunds,
    },
  ];
}

export function apiRoutes(context: Context): Route[] {
  const endpoints = [...preferenceEndpoints(context), ...paymentEndpoints(context)];
  return endpoints.map((endpoint) => endpointRoute(context, endpoint));
}
