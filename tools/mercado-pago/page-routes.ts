import { string } from 'yup';
import { redirectReply, type Reply } from '../http/reply';
import type { Route, RouteRequest } from '../http/server';
import type { Context } from './context';
import type { Preference } from './model';
import { expiredPage, payPage, pendingPage, unknownLinkPage } from './pages';
import { changeStatus, isUnsettled, pay, type PayOptions } from './payments';
import { isExpired } from './preferences';
import { returnUrl } from './return-url';
import { validate } from './validate';

function readChoice<Choice extends string>(body: string, choices: Choice[]): Choice {
  const schema = string().label('choice').required().oneOf(choices);
  return validate(schema, new URLSearchParams(body).get('choice')) as Choice;
}

/** A cash voucher, or a card under review where the shop takes no vouchers. */
function pendingOptions({ payment_methods }: Preference): PayOptions {
  return payment_methods?.excluded_payment_types?.some(({ id }) => id === 'ticket')
    ? { status: 'in_process' }
    : { status: 'pending', paymentType: 'ticket' };
}

function finishCheckout(context: Context, preference: Preference, body: string): Reply {
  const choice = readChoice(body, ['approved', 'pending', 'rejected', 'leave']);
  if (choice === 'leave') return redirectReply(returnUrl(preference) ?? '/');
  const options = choice === 'pending' ? pendingOptions(preference) : { status: choice };
  return redirectReply(returnUrl(preference, pay(context, preference.id, options)) ?? '/');
}

function settle(context: Context, { id, body }: RouteRequest): Reply {
  const status = readChoice(body, ['approved', 'cancelled']);
  const sale = context.store.findSale(id);
  if (sale && isUnsettled(sale.payment)) changeStatus(context, sale, status);
  return redirectReply('/');
}

export function pageRoutes(context: Context): Route[] {
  const { store } = context;

  function withLiveLink(id: string, respond: (preference: Preference) => Reply): Reply {
    const preference = store.findPreference(id);
    if (!preference) return unknownLinkPage();
    return isExpired(preference) ? expiredPage(preference) : respond(preference);
  }

  return [
    {
      method: 'GET',
      path: '/',
      handle: () =>
        pendingPage(store.state.sales.map(({ payment }) => payment).filter(isUnsettled)),
    },
    { method: 'POST', path: '/pending/:id', handle: (request) => settle(context, request) },
    { method: 'GET', path: '/pay/:id', handle: ({ id }) => withLiveLink(id, payPage) },
    {
      method: 'POST',
      path: '/pay/:id',
      handle: ({ id, body }) =>
        withLiveLink(id, (preference) => finishCheckout(context, preference, body)),
    },
  ];
}
