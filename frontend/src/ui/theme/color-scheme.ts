import { useSyncExternalStore } from 'react';
import { createListeners } from '../listeners';
import { type ColorScheme, PALETTES } from './palette';

const KEY = 'roomledger.color-scheme';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
const listeners = createListeners();

/** The user's choice, or else the system's. */
function currentScheme(): ColorScheme {
  const chosen = localStorage.getItem(KEY);
  if (chosen === 'light' || chosen === 'dark') return chosen;
  return systemDark.matches ? 'dark' : 'light';
}

function apply() {
  const scheme = currentScheme();
  const { style } = document.documentElement;
  style.colorScheme = scheme;
  for (const [name, color] of Object.entries(PALETTES[scheme])) {
    style.setProperty(`--${name}`, color);
  }
  listeners.notify();
}

export function startColorScheme(): void {
  apply();
  systemDark.addEventListener('change', apply);
  window.addEventListener('storage', apply);
}

export function chooseColorScheme(scheme: ColorScheme): void {
  localStorage.setItem(KEY, scheme);
  apply();
}

export function useColorScheme(): ColorScheme {
  return useSyncExternalStore(listeners.subscribe, currentScheme);
}
