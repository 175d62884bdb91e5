import { errorReply, HttpError, jsonReply, type Reply } from '../http/reply';
import type { Outcome, Route, RouteRequest } from '../http/server';
import type { Context } from './context';
import type { ApiFault } from './faults';
import type { Operation, Owner } from './model';

const MAX_LOGGED_REQUESTS = 20_000;

export interface Endpoint extends Pick<Route, 'method' | 'path'> {
  operation: Operation;
  owner(request: RouteRequest): Owner;
  act(request: RouteRequest): unknown;
}

function idempotencyKeyOf({ headers }: RouteRequest): string | null {
  return headers['x-idempotency-key']?.toString() ?? null;
}

function perform(context: Context, endpoint: Endpoint, request: RouteRequest): Reply {
  if (request.headers.authorization !== `Bearer ${context.accessToken}`) {
    throw new HttpError(401, 'unauthorized', 'invalid access token');
  }
  if (endpoint.method === 'GET') return jsonReply(endpoint.act(request));

  const key = idempotencyKeyOf(request);
  if (!key && endpoint.operation === 'refund') {
    throw new HttpError(400, 'bad_request', 'The X-Idempotency-Key header is required');
  }
  const replies = context.store.state.idempotentReplies;
  const slot = `${endpoint.operation} ${request.id} ${key}`;
  const reply =
    replies[slot] ?? jsonReply(endpoint.act(request), endpoint.method === 'POST' ? 201 : 200);
  if (key) replies[slot] = reply;
  context.store.save();
  return reply;
}

function attempt(work: () => Reply): Reply {
  try {
    return work();
  } catch (error) {
    return errorReply(error);
  }
}

function outcomeUnder(fault: ApiFault['answer'] | undefined, work: () => Reply): Outcome {
  switch (fault) {
    case undefined:
      return attempt(work);
    case 429:
      return errorReply(new HttpError(429, 'too_many_requests', 'Too many requests'));
    case 500:
      return errorReply(new HttpError(500, 'internal_error', 'Internal server error'));
    case 'unparseable':
      return {
        status: 200,
        headers: { 'content-type': 'text/html' },
        body: '<h1>Maintenance</h1>',
      };
    case 'silence':
      return 'never-answer';
    case 'lost-reply':
      attempt(work);
      return 'hang-up';
  }
}

/** Adds what all endpoints share: faults, the token check, idempotency and the request log. */
export function endpointRoute(context: Context, endpoint: Endpoint): Route {
  const { method, path, operation } = endpoint;
  return {
    method,
    path,
    handle(request) {
      const owner = endpoint.owner(request);
      const fault = context.faults.takeApiFault(owner, operation);
      const outcome = outcomeUnder(fault, () => perform(context, endpoint, request));
      const status = typeof outcome === 'string' ? null : outcome.status;
      const idempotencyKey = idempotencyKeyOf(request);
      context.requestLog.push({
        owner,
        request: { operation, idempotencyKey, body: request.body, status },
      });
      if (context.requestLog.length > MAX_LOGGED_REQUESTS) context.requestLog.shift();
      return outcome;
    },
  };
}
