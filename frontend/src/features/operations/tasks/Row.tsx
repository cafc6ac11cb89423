import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { DotSeparated } from '../../../ui/DotSeparated';
import { PageLink } from '../../../ui/links';

const row = {
  position: 'relative',
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 1.5,
  px: { xs: 2, sm: 2.5 },
  py: 1.25,
  overflowWrap: 'anywhere',
  '& + &': { borderTop: 1, borderColor: 'divider' },
  '&:hover': { bgcolor: 'var(--sunken)' },
};

// The link covers the row, and the row's buttons lie above it.
const link = { fontWeight: 550, '&::after': { content: '""', position: 'absolute', inset: 0 } };
const buttons = { zIndex: 1, display: 'flex', alignItems: 'center', gap: 0.5 };

const secondLine = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '2px 8px',
  mt: 0.25,
  typography: 'body2',
  color: 'text.secondary',
};

export function RowList({ children }: { children: ReactNode }) {
  return (
    <Box component="ul" sx={{ m: 0, p: 0, listStyle: 'none' }}>
      {children}
    </Box>
  );
}

interface RowProps {
  lead?: ReactNode;
  title: string;
  to: string;
  badges?: ReactNode;
  details: ReactNode[];
  /** A line of its own under the details. */
  note?: string | null;
  actions?: ReactNode;
  /** For a thumb on the move: larger type, and on a phone a button as wide as the row. */
  isLarge?: boolean;
}

/** One thing to do, which opens its page when it is tapped. */
export function Row({ lead, title, to, badges, details, note, actions, isLarge }: RowProps) {
  return (
    <Box component="li" sx={[row, Boolean(isLarge) && { py: 2 }]}>
      {lead}
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <PageLink
          to={to}
          color="textPrimary"
          sx={[link, Boolean(isLarge) && { fontSize: '1.125rem' }]}
        >
          {title}
        </PageLink>
        <Box sx={[secondLine, Boolean(isLarge) && { fontSize: '0.9375rem' }]}>
          {badges}
          <DotSeparated parts={details} />
        </Box>
        {note && <Box sx={{ mt: 0.5, fontSize: '0.9375rem' }}>{note}</Box>}
      </Box>
      {actions && (
        <Box sx={[buttons, Boolean(isLarge) && { width: { xs: '100%', sm: 160 } }]}>{actions}</Box>
      )}
    </Box>
  );
}
