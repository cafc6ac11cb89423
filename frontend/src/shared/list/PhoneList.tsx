import { Box, Link, Typography } from '@mui/material';
import type { RaRecord } from 'react-admin';
import { Link as RouterLink } from 'react-router';
import { Dotted } from '../Dotted';
import type { TableLayout } from './table';

interface PhoneListProps<Row> {
  label: string;
  table: TableLayout<Row>;
  rows: Row[];
}

const item = {
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 1.5,
  px: 2,
  py: 1.5,
  // Above the link that covers the item.
  '& button': { position: 'relative', zIndex: 1 },
  '& + &': { borderTop: 1, borderColor: 'divider' },
};

const coversItem = { '&::after': { content: '""', position: 'absolute', inset: 0 } };

export function PhoneList<Row extends RaRecord>({ label, table, rows }: PhoneListProps<Row>) {
  return (
    <Box component="ul" aria-label={label} sx={{ m: 0, p: 0 }}>
      {rows.map((row) => {
        const { title, details, aside } = table.summary(row);
        const to = table.linkTo?.(row);

        return (
          <Box component="li" key={row.id} sx={item}>
            <Box sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
              <Typography sx={{ fontWeight: 550 }}>
                {to ? (
                  <Link component={RouterLink} to={to} color="inherit" sx={coversItem}>
                    {title}
                  </Link>
                ) : (
                  title
                )}
              </Typography>
              <Typography variant="body2" color="textSecondary">
                <Dotted parts={details} />
              </Typography>
            </Box>
            {aside}
          </Box>
        );
      })}
    </Box>
  );
}
