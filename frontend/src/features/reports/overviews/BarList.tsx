import { Box, Typography } from '@mui/material';
import { PageLink } from '../../../ui/links';

export interface ListedBar {
  id: string;
  label: string;
  value: number;
  text: string;
  color: string;
  to: string;
}

interface BarListProps {
  bars: ListedBar[];
  /** The value of a full bar. It is the largest one, unless given. */
  full?: number;
}

const list = { display: 'grid', gridTemplateColumns: '100%', gap: 0.5, mx: -1, my: -0.75, p: 0 };
const row = {
  display: 'block',
  px: 1,
  py: 1,
  borderRadius: 1,
  '&:hover': { bgcolor: 'action.hover' },
};
const amount = { fontWeight: 600, fontVariantNumeric: 'tabular-nums', whiteSpace: 'nowrap' };
const track = { height: 8, mt: 0.75, borderRadius: 4, bgcolor: 'var(--greySoft)' };

/**
 * Horizontal bars under their labels, which fit a phone. Negative values extend to the left of
 * zero.
 */
export function BarList({ bars, full = 0 }: BarListProps) {
  const values = bars.map(({ value }) => value);
  const lowest = Math.min(0, ...values);
  const span = Math.max(full, ...values) - lowest || 1;
  const share = (value: number) => `${(100 * value) / span}%`;

  return (
    <Box component="ul" sx={list}>
      {bars.map(({ id, label, value, text, color, to }) => (
        <Box component="li" key={id} sx={{ listStyle: 'none' }}>
          <PageLink to={to} color="inherit" underline="none" sx={row}>
            <Box sx={{ display: 'flex', justifyContent: 'space-between', gap: 2 }}>
              <Typography noWrap>{label}</Typography>
              <Typography sx={amount} color={value === 0 ? 'textSecondary' : undefined}>
                {text}
              </Typography>
            </Box>
            <Box sx={track}>
              <Box
                sx={{ height: '100%', borderRadius: 'inherit', bgcolor: color }}
                style={{
                  marginLeft: share(Math.min(value, 0) - lowest),
                  width: share(Math.abs(value)),
                }}
              />
            </Box>
          </PageLink>
        </Box>
      ))}
    </Box>
  );
}
