export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** A refusal that the caller is meant to read. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export function jsonReply(value: unknown, status = 200): Reply {
  const headers = { 'content-type': 'application/json; charset=utf-8' };
  return { status, headers, body: JSON.stringify(value) };
}

export function redirectReply(location: string): Reply {
  return { status: 303, headers: { location }, body: '' };
}

export function errorReply(error: unknown): Reply {
  if (error instanceof HttpError) {
    const { status, code, message } = error;
    return jsonReply({ status, error: code, message, cause: [] }, status);
  }
  console.error(error);
  return errorReply(new HttpError(500, 'internal_error', String(error)));
}
