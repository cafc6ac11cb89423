import { Box } from '@mui/material';
import { Amount } from './Amount';

const list = {
  display: 'grid',
  gap: 0.75,
  m: 0,
  '& > div': { display: 'flex', justifyContent: 'space-between', gap: 3 },
  '& dt': { color: 'text.secondary' },
  '& dd': { m: 0 },
  '& > div:last-of-type': { fontWeight: 600, '& dt': { color: 'text.primary' } },
  '& > div + div:last-of-type': { pt: 0.75, borderTop: 1, borderColor: 'divider' },
};

/** Amounts listed one under another. The last line is their result. */
export function Totals({ lines }: { lines: [label: string, dollars: number][] }) {
  return (
    <Box component="dl" sx={list}>
      {lines.map(([label, dollars]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <Amount dollars={dollars} />
          </dd>
        </div>
      ))}
    </Box>
  );
}
