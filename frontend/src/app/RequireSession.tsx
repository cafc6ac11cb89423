import { useEffect, useState } from 'react';
import { Navigate, Outlet, useMatch } from 'react-router';
import { getKeptDraft } from '../api/session/draft';
import { refreshIfExpiring } from '../api/session/session';
import { useSession } from '../api/session/stored-session';
import { APP_ROOT, pathTo } from '../ui/paths';
import { Spinner } from '../ui/theme/Spinner';
import { clearToasts, toast } from '../ui/toasts/toast';

const CHECK_EVERY_MS = 30_000;

/** Signing in leads home, except from an asset's label or from an assignment's email. */
const LINKED_FROM_OUTSIDE = ['assets', 'tickets', 'maintenance', 'tasks', 'inspections'];

export const TWO_FACTOR_PATH = '/two-factor';

/**
 * The tenant list has a message for signed-out visitors, but never renders for them, so it is shown
 * here.
 */
function ToLogin() {
  const wantedTenants = useMatch(pathTo('tenants')) !== null;
  const { page = '', id } = useMatch(`${APP_ROOT}/:page/:id`)?.params ?? {};
  const wantedPath = LINKED_FROM_OUTSIDE.includes(page) ? pathTo(page, id) : undefined;

  useEffect(() => {
    clearToasts();
    if (getKeptDraft()) {
      toast.warning(
        'You were signed out with a form open',
        'It has not been saved. Sign in here and open it again to restore what you typed.',
      );
    }
    if (wantedTenants) toast.error('Please log in to view tenants');
  }, [wantedTenants]);

  return <Navigate to="/login" state={{ wantedPath }} replace />;
}

/** Redirects to the login without a session, and refreshes the tokens while its routes are shown. */
export function RequireSession() {
  const session = useSession();
  const [isLoading, setLoading] = useState(true);
  const isSettingUp = useMatch(TWO_FACTOR_PATH) !== null;

  useEffect(() => {
    void refreshIfExpiring().then(() => setLoading(false));
    const timer = setInterval(() => void refreshIfExpiring(), CHECK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  if (!session) return <ToLogin />;
  if (isLoading) return <Spinner />;
  if (session.user.must_set_up_two_factor && !isSettingUp)
    return <Navigate to={TWO_FACTOR_PATH} replace />;

  // Nothing cached for one user or role may be shown to the next.
  return <Outlet key={`${session.user.id} ${session.user.role}`} />;
}
