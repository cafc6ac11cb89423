import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { LinkButton } from '../links';

interface LinkedRecordProps {
  name: string;
  badges?: ReactNode;
  link: { label: string; to: string };
  children: ReactNode;
}

const heading = {
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '4px 10px',
  mb: 1.5,
};

/** A related record inside a card: its name, a link to its page, and its details. */
export function LinkedRecord({ name, badges, link, children }: LinkedRecordProps) {
  return (
    <Box
      role="group"
      aria-label={name}
      sx={{ '& + &': { mt: 2, pt: 2, borderTop: 1, borderColor: 'divider' } }}
    >
      <Box sx={heading}>
        <Typography variant="h3">{name}</Typography>
        {badges}
        <LinkButton to={link.to} size="small" sx={{ ml: 'auto' }}>
          {link.label}
        </LinkButton>
      </Box>
      {children}
    </Box>
  );
}
