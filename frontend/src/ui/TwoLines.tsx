import { Typography } from '@mui/material';
import type { ReactNode } from 'react';

/** A cell with a line of secondary text beneath it. */
export function TwoLines({ children, below }: { children: ReactNode; below: ReactNode }) {
  return (
    <>
      {children}
      <SecondaryText>{below}</SecondaryText>
    </>
  );
}

export function SecondaryText({ children }: { children: ReactNode }) {
  return (
    <Typography component="div" variant="body2" color="textSecondary">
      {children}
    </Typography>
  );
}
