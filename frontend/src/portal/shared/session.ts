import { useSyncExternalStore } from 'react';
import type { PortalSession } from '../../api/generated/types';
import { request } from '../../api/request';
import { createListeners } from '../../ui/listeners';
import { readStored } from './stored';

/** Not the staff's key, so that one browser can hold a session of each kind. */
const KEY = 'roomledger.portal.session';

interface Session {
  token?: string;
  /** The link that opened it. The link is used up, so it is no secret. */
  link?: string;
  /** The server ended it, rather than the tenant. */
  hasExpired?: boolean;
}

const listeners = createListeners();
let session = readStored<Session>(KEY) ?? {};

window.addEventListener('storage', ({ key }) => {
  if (key !== KEY && key !== null) return;
  session = readStored<Session>(KEY) ?? {};
  listeners.notify();
});

function keep(next: Session) {
  session = next;
  localStorage.setItem(KEY, JSON.stringify(next));
  listeners.notify();
}

export const currentToken = () => session.token;

export const useSession = () => useSyncExternalStore(listeners.subscribe, () => session);

/** This device forgets the token even if the server cannot be told. */
function replaceSession(next: Session) {
  if (session.token) {
    const body = JSON.stringify({ access_token: session.token });
    request('/api/portal/logout', { method: 'POST', body, keepalive: true }).catch(() => undefined);
  }
  keep(next);
}

export async function signIn(link: string) {
  const body = JSON.stringify({ token: link });
  const { json } = await request<PortalSession>('/api/portal/auth', { method: 'POST', body });
  replaceSession({ token: json.access_token, link });
}

export const signOut = () => replaceSession({});

/** A late refusal of an earlier token must not end the session that replaced it. */
export function expire(token: string) {
  if (token === session.token) keep({ hasExpired: true });
}
