import { Box, Card, Typography } from '@mui/material';
import { type ReactNode, useId } from 'react';

export interface DetailCardProps {
  title: string;
  action?: ReactNode;
  /** The content reaches the card's edges, as a table does. */
  flush?: boolean;
  children: ReactNode;
}

const SIDES = { xs: 2, sm: 2.5 };

const heading = {
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 1,
  minHeight: 52,
  px: SIDES,
  borderBottom: 1,
  borderColor: 'divider',
  '&:last-child': { borderBottom: 0 },
};

export function DetailCard({ title, action, flush, children }: DetailCardProps) {
  const titleId = useId();

  return (
    <Card component="section" aria-labelledby={titleId}>
      <Box sx={heading}>
        <Typography id={titleId} variant="h2">
          {title}
        </Typography>
        {action}
      </Box>
      {flush ? children : <Box sx={{ p: SIDES, overflowWrap: 'anywhere' }}>{children}</Box>}
    </Card>
  );
}

/** What a card says when it has nothing to show. */
export function CardNote({ children }: { children: ReactNode }) {
  return <Typography color="textSecondary">{children}</Typography>;
}

const row = { display: 'flex', flexWrap: 'wrap', gap: 1, mt: 2.5, '&:empty': { display: 'none' } };

/** The buttons under the facts of a record that shows on another record's page. */
export function ActionRow({ children }: { children: ReactNode }) {
  return <Box sx={row}>{children}</Box>;
}
