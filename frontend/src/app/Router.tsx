import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { CrashPage } from '../public/CrashPage';
import { LandingPage } from '../public/LandingPage';
import { LoginPage } from '../public/LoginPage';
import { NotFoundPage } from '../public/NotFoundPage';
import { SetPasswordPage } from '../public/SetPasswordPage';
import { APP_ROOT } from '../ui/paths';
import { Spinner } from '../ui/theme/Spinner';
import { RequireSession, TWO_FACTOR_PATH } from './RequireSession';

const router = createBrowserRouter([
  {
    ErrorBoundary: CrashPage,
    HydrateFallback: Spinner,
    children: [
      { path: '/', Component: LandingPage },
      { path: '/login', Component: LoginPage },
      {
        path: '/forgot-password',
        lazy: async () => ({
          Component: (await import('../public/ForgotPasswordPage')).ForgotPasswordPage,
        }),
      },
      { path: '/set-password', Component: SetPasswordPage },
      {
        Component: RequireSession,
        children: [
          {
            path: `${APP_ROOT}/*`,
            lazy: async () => ({ Component: (await import('./App')).App }),
          },
          {
            path: TWO_FACTOR_PATH,
            lazy: async () => ({
              Component: (await import('../features/administration/two-factor/RequiredPage'))
                .RequiredPage,
            }),
          },
        ],
      },
      { path: '*', Component: NotFoundPage },
    ],
  },
]);

export function Router() {
  return <RouterProvider router={router} />;
}
