import { Box } from '@mui/material';
import type { ReactNode } from 'react';

export type Tone = 'green' | 'yellow' | 'orange' | 'red' | 'grey' | 'slate' | 'brand' | 'outlined';

const pill = {
  display: 'inline-block',
  px: 1.25,
  border: '1px solid transparent',
  borderRadius: 99,
  fontSize: '0.75rem',
  fontWeight: 550,
  lineHeight: '20px',
  whiteSpace: 'nowrap',
};

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }) {
  const colors =
    tone === 'outlined'
      ? { borderColor: 'var(--control)', color: 'var(--muted)' }
      : { bgcolor: `var(--${tone}Soft)`, color: `var(--${tone})` };

  return (
    <Box component="span" sx={{ ...pill, ...colors }}>
      {children}
    </Box>
  );
}
