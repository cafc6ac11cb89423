import { type ReactNode, useSyncExternalStore } from 'react';
import { createListeners } from '../listeners';

export interface Toast {
  id: number;
  tone: 'success' | 'info' | 'warning' | 'error';
  title: string;
  detail?: ReactNode;
}

/** A warning is not repeated anywhere else, so it waits to be dismissed. */
const LIFETIME_MS = { success: 5000, info: 3000, error: 6000, warning: null };

const listeners = createListeners();
let toasts: Toast[] = [];
let lastId = 0;

function publish(next: Toast[]) {
  toasts = next;
  listeners.notify();
}

export function dismissToast(id: number): void {
  publish(toasts.filter((shown) => shown.id !== id));
}

/** Called when a session ends, so that the next user does not see its messages. */
export function clearToasts(): void {
  publish([]);
}

function show(tone: Toast['tone']) {
  return (title: string, detail?: ReactNode) => {
    const id = ++lastId;
    // The latest outcome replaces the one before it, which may no longer be true.
    const kept = toasts.filter((shown) => tone === 'warning' || shown.tone === 'warning');
    publish([...kept, { id, tone, title, detail }]);

    const lifetime = LIFETIME_MS[tone];
    if (lifetime) setTimeout(() => dismissToast(id), lifetime);
    return () => dismissToast(id);
  };
}

/**
 * Toasts are stored outside React, so that they survive navigation between public and signed-in
 * pages. Each of these functions returns another that dismisses its toast.
 */
export const toast = {
  success: show('success'),
  info: show('info'),
  warning: show('warning'),
  error: show('error'),
};

export function useToasts(): Toast[] {
  return useSyncExternalStore(listeners.subscribe, () => toasts);
}
