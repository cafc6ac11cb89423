import type { Session, TokenRequest } from '../generated/types';
import { type Answer, ApiError, hasStatus, isTemporary, request } from '../request';
import { readSession, setMustSetUpTwoFactor, storeSession } from './stored-session';

const REFRESH_MARGIN_SECONDS = 90;
const RETRY_DELAYS_MS = [200, 400, 800, 1600];

async function requestSession(grant: TokenRequest): Promise<Session> {
  const init = { method: 'POST', body: JSON.stringify(grant) };
  return (await request<Session>('/api/auth/token', init)).json;
}

export async function signIn(email: string, password: string, code?: string): Promise<void> {
  const grant = { grant_type: 'password', email, password, two_factor_code: code } as const;
  storeSession(await requestSession(grant));
}

/** Whether a sign-in had the right password, and lacks only a right code. */
export const needsCode = (error: unknown) =>
  hasStatus(error, 401) && 'two_factor_code' in error.fieldErrors;

/** Ends the session on the server. A session that has already ended is not an error. */
export async function revokeSession(): Promise<void> {
  try {
    await authorizedRequest('/api/auth/logout', { method: 'POST' });
  } catch (error) {
    if (!hasStatus(error, 401)) throw error;
  }
}

export async function refreshIfExpiring(): Promise<void> {
  const session = readSession();
  if (!session || session.expires_at - Date.now() / 1000 >= REFRESH_MARGIN_SECONDS) return;

  // The token may still be good, and the next check or request tries again.
  await refresh(session).catch(() => undefined);
}

export function authorizedRequest<Body>(
  url: string,
  init: RequestInit = {},
): Promise<Answer<Body>> {
  return withAccessToken((token) => {
    const headers = new Headers(init.headers);
    headers.set('Authorization', `Bearer ${token}`);
    return request<Body>(url, { ...init, headers });
  });
}

/** A request as the signed-in user, repeated once with new tokens if the old ones are refused. */
export async function withAccessToken<Result>(
  attempt: (token: string) => Promise<Result>,
): Promise<Result> {
  const send = (session: Session | null) => {
    if (!session) throw new ApiError('Not authenticated', 401);
    return attempt(session.access_token);
  };

  const session = readSession();
  try {
    return await send(session);
  } catch (error) {
    if (hasStatus(error, 403) && 'two_factor' in error.fieldErrors) setMustSetUpTwoFactor(true);
    if (!session || !hasStatus(error, 401)) throw error;
    await refresh(session);
    return send(readSession());
  }
}

let refreshing: Promise<void> | undefined;

/** A refresh token can be used once, so callers share one refresh and tabs hold a lock. */
function refresh(stale: Session): Promise<void> {
  const run = async () => {
    // Web Locks are missing over plain HTTP; there the server's grace period covers a race.
    if ('locks' in navigator)
      await navigator.locks.request('roomledger.refresh', () => rotate(stale));
    else await rotate(stale);
  };
  refreshing ??= run().finally(() => (refreshing = undefined));
  return refreshing;
}

async function rotate(stale: Session, attempt = 0): Promise<void> {
  const { refresh_token } = stale;
  const isStillStored = () => readSession()?.refresh_token === refresh_token;
  if (!isStillStored()) return;

  try {
    const fresh = await requestSession({ grant_type: 'refresh_token', refresh_token });
    if (isStillStored()) storeSession(fresh);
  } catch (error) {
    if (hasStatus(error, 400, 401)) {
      if (isStillStored()) storeSession(null);
      return;
    }
    const delay = RETRY_DELAYS_MS[attempt];
    if (delay === undefined || !isTemporary(error)) throw error;
    await new Promise((resolve) => setTimeout(resolve, delay));
    await rotate(stale, attempt + 1);
  }
}
