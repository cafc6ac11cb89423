import { useLayoutEffect, useSyncExternalStore } from 'react';
import { createListeners } from '../listeners';

const listeners = createListeners();
let openForms = 0;

function count(change: number) {
  openForms += change;
  listeners.notify();
}

/** Marks a form as open while the calling component is mounted. */
export function useMarkFormOpen(): void {
  useLayoutEffect(() => {
    count(1);
    return () => count(-1);
  }, []);
}

/** For anything that must not change while the user is filling in a form. */
export function useIsFormOpen(): boolean {
  return useSyncExternalStore(listeners.subscribe, () => openForms > 0);
}
