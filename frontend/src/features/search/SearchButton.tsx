import Search from '@mui/icons-material/Search';
import { IconButton } from '@mui/material';
import { useEffect, useState } from 'react';
import { useIsFormOpen } from '../../ui/form/open-forms';
import { SearchPalette } from './SearchPalette';

const SHORTCUT = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘K' : 'Ctrl+K';

export function SearchButton() {
  const [isOpen, setOpen] = useState(false);
  const isFormOpen = useIsFormOpen();

  useEffect(() => {
    if (isFormOpen) return;

    const openOnShortcut = (event: KeyboardEvent) => {
      const isPlainCommand = (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey;
      if (!isPlainCommand || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setOpen(true);
    };
    window.addEventListener('keydown', openOnShortcut);
    return () => window.removeEventListener('keydown', openOnShortcut);
  }, [isFormOpen]);

  return (
    <>
      {/* A Tooltip here would add its positioning library to the first screen. */}
      <IconButton
        title={`Search everything (${SHORTCUT})`}
        aria-label="Search everything"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setOpen(true)}
      >
        <Search fontSize="small" />
      </IconButton>
      {isOpen && <SearchPalette onClose={() => setOpen(false)} />}
    </>
  );
}
