import { QueryClient } from '@tanstack/react-query';
import { lazy, useEffect, useState } from 'react';
import { type AuthProvider, CoreAdmin, defaultI18nProvider, memoryStore } from 'react-admin';
import { dataProvider } from '../api/data-provider';
import { isTemporary } from '../api/request';
import { CrashPage } from '../public/CrashPage';
import { NotFoundPage } from '../public/NotFoundPage';
import { allPages, hasPermission, mayAccess } from '../records/registry/registry';
import { APP_ROOT } from '../ui/paths';
import { ReplacePageProvider } from '../ui/replace-page';
import { AppTheme } from '../ui/theme/AppTheme';
import { Spinner } from '../ui/theme/Spinner';
import { createRoutes, GoHome } from './routes';
import { Shell } from './shell/Shell';
import './features';

const HomePage = lazy(() => import('../features/reports/home/HomePage'));

/**
 * Signing in and out happen outside react-admin, whose own redirects would stay under its basename.
 * RequireSession reacts to a lost session, so only canAccess does anything.
 */
const authProvider: AuthProvider = {
  login: () => Promise.resolve(),
  logout: () => Promise.resolve(false),
  checkAuth: () => Promise.resolve(),
  checkError: () => Promise.resolve(),
  canAccess: ({ resource, action }) => Promise.resolve(mayAccess(resource, action)),
};

function createQueryClient() {
  // By default React Query pauses requests while offline, which tells the user less than an error
  // does.
  return new QueryClient({
    defaultOptions: {
      queries: {
        networkMode: 'always',
        retry: (failures, error) => failures < 1 && isTemporary(error),
      },
      mutations: { networkMode: 'always' },
    },
  });
}

/** Everything behind the sign-in. Its caches last as long as one user's visit. */
export function App() {
  const [queryClient] = useState(createQueryClient);
  const [store] = useState(memoryStore);
  const [routes] = useState(createRoutes);
  const seesOnlyOwnWork = !hasPermission('read');

  useEffect(() => {
    const endings = allPages().flatMap(({ onVisit }) => onVisit?.(queryClient) ?? []);
    return () => endings.forEach((end) => end());
  }, [queryClient]);

  return (
    <AppTheme>
      <ReplacePageProvider>
        <CoreAdmin
          basename={APP_ROOT}
          authProvider={authProvider}
          dataProvider={dataProvider}
          i18nProvider={defaultI18nProvider}
          queryClient={queryClient}
          store={store}
          layout={Shell}
          dashboard={seesOnlyOwnWork ? GoHome : HomePage}
          loading={Spinner}
          error={CrashPage}
          accessDenied={GoHome}
          loginPage={false}
          catchAll={seesOnlyOwnWork ? GoHome : () => <NotFoundPage embedded />}
          disableTelemetry
        >
          {routes}
        </CoreAdmin>
      </ReplacePageProvider>
    </AppTheme>
  );
}
