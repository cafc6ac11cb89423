import { requestFile } from '../../api/files';
import { ApiError, hasStatus, request, unreachable } from '../../api/request';
import { currentToken, expire } from './session';

/** A phone that has lost its signal can leave a request waiting for minutes. */
const TIMEOUT_MS = 20_000;
const UPLOAD_TIMEOUT_MS = 180_000;

async function withToken<Result>(send: (token: string) => Promise<Result>): Promise<Result> {
  const token = currentToken() ?? '';
  try {
    return await send(token);
  } catch (error) {
    if (hasStatus(error, 401)) expire(token);
    throw error instanceof ApiError ? error : unreachable();
  }
}

function call<Body>(path: string, init: RequestInit = {}, moreHeaders = {}) {
  return withToken(async (token) => {
    const headers = { Authorization: `Bearer ${token}`, ...moreHeaders };
    const signal = AbortSignal.timeout(
      init.body instanceof FormData ? UPLOAD_TIMEOUT_MS : TIMEOUT_MS,
    );
    return (await request<Body>(`/api/portal/${path}`, { ...init, headers, signal })).json;
  });
}

export const get = <Body>(path: string) => call<Body>(path, { cache: 'no-store' });

export function post<Body>(path: string, values: object, idempotencyKey?: string) {
  const body = values instanceof FormData ? values : JSON.stringify(values);
  const headers = idempotencyKey ? { 'Idempotency-Key': idempotencyKey } : {};
  return call<Body>(path, { method: 'POST', body }, headers);
}

export const getFile = (path: string) => withToken((token) => requestFile(`portal/${path}`, token));

export function explain(error: unknown): string {
  if (hasStatus(error, 0)) return 'We could not connect. Check your connection and try again.';
  if (error instanceof ApiError && error.status < 500) return error.message;
  return 'Something went wrong on our side. Try again in a moment.';
}
