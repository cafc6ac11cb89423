import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDollars } from '../../../../common/money';

const grid = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
  gap: 2,
  m: 0,
  p: { xs: 2, sm: 2.5 },
  '& dt, & dd + dd': { color: 'text.secondary', fontSize: '0.75rem' },
  // A phone has two columns, and a figure that is left over takes both.
  '& > div:last-of-type:nth-of-type(odd)': { gridColumn: { xs: '1 / -1', sm: 'auto' } },
  '& dd': { m: 0 },
  '& dt + dd': { fontSize: '1.375rem', fontWeight: 600, fontVariantNumeric: 'tabular-nums' },
};

/** The most important values of a page or a card, in large type. */
export function KeyFigures({ children }: { children: ReactNode }) {
  return (
    <Box component="dl" sx={grid}>
      {children}
    </Box>
  );
}

export function KeyFigure({
  label,
  value,
  note,
}: {
  label: string;
  value: ReactNode;
  note?: string;
}) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
      {note && <dd>{note}</dd>}
    </div>
  );
}

/** The headline amounts of a card, above its table. */
export function HeadlineAmounts({ amounts }: { amounts: Record<string, number> }) {
  return (
    <Box sx={{ borderBottom: 1, borderColor: 'divider' }}>
      <KeyFigures>
        {Object.entries(amounts).map(([label, dollars]) => (
          <KeyFigure key={label} label={label} value={formatDollars(dollars)} />
        ))}
      </KeyFigures>
    </Box>
  );
}
