import { Box, Typography } from '@mui/material';
import type { ImportField } from '../../api/generated/types';
import { Badge } from '../../ui/Badge';
import { DetailCard } from '../../ui/cards/DetailCard';

const EXAMPLES: Partial<Record<string, string>> = {
  day: 'A date, day first',
  money: 'An amount in SGD',
  number: 'A number',
  flag: 'Yes or No',
};

const grid = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(220px, 1fr))',
  gap: '14px 24px',
  m: 0,
};

export function FieldGuide({ fields }: { fields: ImportField[] }) {
  const listed = fields
    .filter((field) => field.in_template)
    .sort((a, b) => Number(b.required) - Number(a.required));

  return (
    <DetailCard title="Columns You Can Use">
      <Box component="dl" sx={grid}>
        {listed.map(({ field, label, kind, required, choices, description }) => (
          <div key={field}>
            <Typography component="dt" sx={{ fontWeight: 550 }}>
              {label} {required && <Badge tone="brand">Required</Badge>}
            </Typography>
            <Typography component="dd" variant="body2" color="textSecondary">
              {choices?.join(', ') ?? description ?? EXAMPLES[kind] ?? 'Text'}
            </Typography>
          </div>
        ))}
      </Box>
    </DetailCard>
  );
}
