import { Card } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

const card = {
  display: 'flex',
  alignItems: 'center',
  gap: 2,
  p: { xs: 1.5, sm: 2.5 },
  textDecoration: 'none',
  '&:hover': { borderColor: 'primary.main' },
};

export function LinkCard({ to, children }: { to: string; children: ReactNode }) {
  return (
    <Card component={Link} to={to} sx={card}>
      {children}
    </Card>
  );
}
