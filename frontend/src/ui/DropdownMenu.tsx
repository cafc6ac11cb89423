import { Menu } from '@mui/material';
import { type MouseEvent, type ReactNode, useState } from 'react';

/** The state of a `DropdownMenu`. `opener` is the props of its button. */
export function useDropdownMenu() {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const opener = {
    'aria-haspopup': 'menu' as const,
    'aria-expanded': anchor !== null,
    onClick: (event: MouseEvent<HTMLElement>) => setAnchor(event.currentTarget),
  };
  return { anchor, opener, close: () => setAnchor(null) };
}

interface DropdownMenuProps {
  menu: ReturnType<typeof useDropdownMenu>;
  children: ReactNode;
}

/** A menu that is aligned with the right edge of its button. */
export function DropdownMenu({ menu, children }: DropdownMenuProps) {
  if (!menu.anchor) return null;

  return (
    <Menu
      open
      anchorEl={menu.anchor}
      onClose={menu.close}
      anchorOrigin={{ vertical: 'bottom', horizontal: 'right' }}
      transformOrigin={{ vertical: 'top', horizontal: 'right' }}
    >
      {children}
    </Menu>
  );
}
