import { useState } from 'react';
import { useSession } from '../../api/session/stored-session';

/** Whether the sidebar is pinned open. The browser keeps the choice for each user who signs in on it. */
export function useSidebarPin() {
  const key = `roomledger.sidebar-pinned.${useSession()?.user.id}`;
  const [chosen, setChosen] = useState<Partial<Record<string, boolean>>>({});
  const isPinned = chosen[key] ?? localStorage.getItem(key) === 'true';

  function toggle() {
    localStorage.setItem(key, String(!isPinned));
    setChosen({ [key]: !isPinned });
  }

  return { isPinned, toggle };
}
