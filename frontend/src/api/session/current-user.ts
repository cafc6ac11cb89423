import { useEffect } from 'react';
import type { User } from '../generated/types';
import { useJson } from '../reads';
import { readSession, storeSession } from './stored-session';

/** Refetches the user on each live update, so that a new role or name reaches their open pages. */
export function useCurrentUser(): void {
  const { data: user } = useJson<User>('auth/user');

  useEffect(() => {
    const session = readSession();
    if (!user || session?.user.id !== user.id) return;

    const { name, email, role } = session.user;
    if (name !== user.name || email !== user.email || role !== user.role) {
      storeSession({ ...session, user });
    }
  }, [user]);
}
