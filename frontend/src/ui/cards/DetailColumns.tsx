import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const column = { display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2.5 };

const columns = {
  ...column,
  gridTemplateColumns: { xs: 'minmax(0, 1fr)', md: 'minmax(0, 2fr) minmax(0, 1fr)' },
  alignItems: 'start',
};

interface DetailColumnsProps {
  children: ReactNode;
  aside?: ReactNode;
  /** The last cards of the wide column, which come after the `aside` when stacked. */
  end?: ReactNode;
}

/** A wide column of cards, beside a narrow one if there is an `aside`. A small screen stacks them. */
export function DetailColumns({ children, aside, end }: DetailColumnsProps) {
  return (
    <Box
      sx={
        aside === undefined ? column : [columns, !!end && { gridTemplateRows: { md: 'auto 1fr' } }]
      }
    >
      <Box sx={column}>{children}</Box>
      {aside !== undefined && (
        <Box sx={[column, !!end && { gridRow: { md: 'span 2' } }]}>{aside}</Box>
      )}
      {end && <Box sx={column}>{end}</Box>}
    </Box>
  );
}
