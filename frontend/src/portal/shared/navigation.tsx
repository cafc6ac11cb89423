import { type ComponentProps, type MouseEvent, useSyncExternalStore } from 'react';
import { PORTAL_ROOT } from '../../../../common/portal';
import { createListeners } from '../../ui/listeners';

const listeners = createListeners();
window.addEventListener('popstate', listeners.notify);
window.addEventListener('hashchange', listeners.notify);

/** What follows `/portal`, such as `/tickets`. It is empty on the home page. */
const currentPath = () => location.pathname.slice(PORTAL_ROOT.length).replace(/\/+$/, '');

export const usePath = () => useSyncExternalStore(listeners.subscribe, currentPath);

/** The token of the sign-in link in the address bar, if there is one. */
export const useLinkToken = () =>
  useSyncExternalStore(listeners.subscribe, () => location.hash.slice(1));

export function navigate(path: string, { replace = false } = {}) {
  const method = replace || path === currentPath() ? 'replaceState' : 'pushState';
  history[method](null, '', PORTAL_ROOT + path);
  scrollTo(0, 0);
  listeners.notify();
}

export const dropLinkToken = () => navigate(currentPath());

export function Link({ to, ...props }: { to: string } & ComponentProps<'a'>) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }

  return <a {...props} href={PORTAL_ROOT + to} onClick={follow} />;
}
