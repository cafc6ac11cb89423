import '@fontsource-variable/inter/index.css';
import './ui/theme/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startColorScheme } from './ui/theme/color-scheme';
import { Toasts } from './ui/toasts/Toasts';

/** A visitor to the landing page downloads neither the router nor the application. */
async function loadFirstScreen() {
  if (location.pathname === '/') return (await import('./public/LandingPage')).LandingPage;
  return (await import('./app/Router')).Router;
}

startColorScheme();

void loadFirstScreen().then((Screen) => {
  createRoot(document.getElementById('root') ?? document.body).render(
    <StrictMode>
      <Screen />
      <Toasts />
    </StrictMode>,
  );
});
