import { Box, Button, type ButtonProps } from '@mui/material';

/** Touch screens have no keyboard shortcuts. */
export const hiddenOnTouch = { '@media (hover: none), (max-width: 599px)': { display: 'none' } };

const cap = {
  display: 'inline-block',
  minWidth: 18,
  px: 0.5,
  border: '1px solid var(--control)',
  borderRadius: '4px',
  bgcolor: 'var(--surface)',
  color: 'var(--muted)',
  fontWeight: 600,
  fontFamily: 'inherit',
  fontSize: '0.6875rem',
  lineHeight: '16px',
  textAlign: 'center',
  ...hiddenOnTouch,
};

export function KeyCap({ children }: { children: string }) {
  return (
    <Box component="kbd" sx={cap}>
      {children}
    </Box>
  );
}

/**
 * `live` shortcuts belong to the selected line, `idle` ones to the other lines, and a detail page
 * has `none`.
 */
export type KeyState = 'live' | 'idle' | 'none';

interface KeyButtonProps extends ButtonProps {
  shortcut: string;
  keys: KeyState;
}

export function KeyButton({ shortcut, keys, children, ...button }: KeyButtonProps) {
  // A plain button keeps room for its key, so that nothing moves when its line is selected.
  const plain = {
    minWidth: 0,
    justifyContent: 'flex-start',
    pr: { sm: keys === 'idle' ? '29px' : '5px' },
  };

  return (
    <Button
      size="small"
      tabIndex={keys === 'idle' ? -1 : 0}
      aria-keyshortcuts={keys === 'live' ? shortcut : undefined}
      sx={{ gap: 0.75, ...(button.variant ? { minWidth: { xs: 0, sm: 92 } } : plain) }}
      {...button}
    >
      {children}
      {keys === 'live' && (
        <Box component="span" aria-hidden sx={{ display: 'flex', ...hiddenOnTouch }}>
          <KeyCap>{shortcut}</KeyCap>
        </Box>
      )}
    </Button>
  );
}
