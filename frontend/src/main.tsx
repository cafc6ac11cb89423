import '@fontsource-variable/inter/index.css';
import './ui/theme/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { LISTING_PATH } from '../../common/listing';
import { PORTAL_ROOT } from '../../common/portal';
import { SIGNING_ROOT } from '../../common/signing';
import { startColorScheme } from './ui/theme/color-scheme';
import { Toasts } from './ui/toasts/Toasts';

/** Any failure but 404 is left to the page, which offers to try again. */
async function isListingPublished() {
  const response = await fetch('/api/listing/rooms', { method: 'HEAD' }).catch(() => undefined);
  return response?.status !== 404;
}

/** A visitor to the landing page or the portal downloads neither the router nor the application. */
async function loadFirstScreen() {
  if (location.pathname === '/') return (await import('./public/LandingPage')).LandingPage;
  if (`${location.pathname}/`.startsWith(`${PORTAL_ROOT}/`))
    return (await import('./portal/Portal')).Portal;
  if (`${location.pathname}/`.startsWith(`${SIGNING_ROOT}/`))
    return (await import('./signing/Signing')).Signing;
  if (location.pathname.replace(/\/$/, '') === LISTING_PATH && (await isListingPublished()))
    return (await import('./listing/Listing')).Listing;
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
