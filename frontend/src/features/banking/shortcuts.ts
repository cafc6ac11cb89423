import { useEffect, useEffectEvent } from 'react';

/** Handlers by key name. Letters are in upper case. */
export type Shortcuts = Record<string, (() => unknown) | false | undefined>;

/** Holding a key down may move through the lines, but must never decide one line after another. */
const REPEATING_KEYS = ['ArrowDown', 'ArrowUp', 'J', 'K'];

/** Shortcuts are off while somebody is typing, in a dialog or a menu, and on the sidebar. */
function isForPage({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }: KeyboardEvent) {
  if (ctrlKey || metaKey || altKey || defaultPrevented || !(target instanceof Element))
    return false;
  if (document.querySelector('[role=dialog], [role=alertdialog]')) return false;
  if (target.matches('input[type=search]')) return key === 'ArrowDown';
  return target.matches('body, main, main :not(input, select, textarea), main [type=checkbox]');
}

/** Registers single-key shortcuts while the calling component is mounted. */
export function useShortcuts(keys: Shortcuts): void {
  const press = useEffectEvent((event: KeyboardEvent) => {
    const name = event.key.length === 1 ? event.key.toUpperCase() : event.key;
    const act = keys[name];
    if (!act || !isForPage(event)) return;

    event.preventDefault();
    if (!event.repeat || REPEATING_KEYS.includes(name)) act();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => press(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
