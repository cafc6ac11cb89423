import { useSyncExternalStore } from 'react';
import { createListeners } from '../../ui/listeners';
import type { Session } from '../generated/types';

const KEY = 'roomledger.session';

const listeners = createListeners();
let lastRead: { text: string | null; session: Session | null } = { text: null, session: null };

/** Always asks the storage, because another tab may have replaced the tokens. */
export function readSession(): Session | null {
  const text = localStorage.getItem(KEY);
  if (text !== lastRead.text) lastRead = { text, session: parse(text) };
  return lastRead.session;
}

export function storeSession(session: Session | null): void {
  if (session) localStorage.setItem(KEY, JSON.stringify(session));
  else localStorage.removeItem(KEY);
  listeners.notify();
}

/** While this is set, `RequireSession` shows the setup in place of the application, in every tab. */
export function setMustSetUpTwoFactor(must_set_up_two_factor: boolean): void {
  const session = readSession();
  if (session) storeSession({ ...session, user: { ...session.user, must_set_up_two_factor } });
}

export function useSession(): Session | null {
  return useSyncExternalStore(subscribe, readSession);
}

function subscribe(listener: () => void) {
  const unsubscribe = listeners.subscribe(listener);
  window.addEventListener('storage', listener);
  return () => {
    unsubscribe();
    window.removeEventListener('storage', listener);
  };
}

function parse(text: string | null): Session | null {
  try {
    const session = JSON.parse(text ?? 'null') as Session | null;
    return session?.access_token && session.user.id ? session : null;
  } catch {
    return null;
  }
}
