import { useEffect, useState } from 'react';
import { Navigate, Outlet, useMatch } from 'react-router';
import { pathTo } from '../paths';
import { Spinner } from '../theme/Spinner';
import { clearToasts, toast } from '../toasts/toast';
import { keptDraft } from './draft';
import { refreshIfExpiring } from './session';
import { useSession } from './stored-session';

const CHECK_EVERY_MS = 30_000;

/** The tenant list never shows without a session, so its message about that is given here. */
function ToLogin() {
  const wantedTenants = useMatch(pathTo('tenants')) !== null;

  useEffect(() => {
    clearToasts();
    if (keptDraft()) {
      toast.warning(
        'You were signed out with a form open',
        'It has not been saved. Sign in here and open it again to restore what you typed.',
      );
    }
    if (wantedTenants) toast.error('Please log in to view tenants');
  }, [wantedTenants]);

  return <Navigate to="/login" replace />;
}

/** Guards its routes and keeps the session fresh while they show. */
export function RequireSession() {
  const session = useSession();
  const [isLoading, setLoading] = useState(true);

  useEffect(() => {
    void refreshIfExpiring().then(() => setLoading(false));
    const timer = setInterval(() => void refreshIfExpiring(), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  if (!session) return <ToLogin />;
  if (isLoading) return <Spinner />;

  // Nothing cached for one user or role may be shown to the next.
  return <Outlet key={`${session.user.id} ${session.user.role}`} />;
}
