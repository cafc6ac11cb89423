import { Box, TextField } from '@mui/material';
import type { ImportField, ImportReport } from '../../api/generated/types';
import { Badge } from '../../ui/Badge';
import { DetailCard } from '../../ui/cards/DetailCard';
import { headerNames } from './kinds';
import type { ImportJob } from './use-import';

interface ColumnsCardProps {
  columns: ImportReport['columns'];
  fields: ImportField[];
  job: ImportJob;
}

const grid = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(200px, 1fr))',
  alignItems: 'end',
  gap: 2,
  '& select': { textOverflow: 'ellipsis' },
};

const unmatched = {
  '& select': { color: 'text.secondary' },
  '& fieldset': { borderStyle: 'dashed' },
};

/** Under each of the file's headers, the field that it goes to. */
export function ColumnsCard({ columns, fields, job }: ColumnsCardProps) {
  // The user's choices show before the server has answered.
  const { mapping, corrections } = job.choices;
  const nameOf = headerNames(fields, corrections);
  const matched = columns.filter(({ field }) => field).length;
  const count = (
    <Badge tone={matched === columns.length ? 'green' : 'yellow'}>
      {matched} of {columns.length} matched
    </Badge>
  );

  return (
    <DetailCard title="2. Match the Columns" action={count}>
      <Box sx={grid}>
        {columns.map(({ header, field }) => (
          <TextField
            key={header}
            select
            label={nameOf(header)}
            value={(Object.hasOwn(mapping, header) ? mapping[header] : field) ?? ''}
            disabled={job.busy === 'importing'}
            onChange={({ target }) => job.match(header, target.value || null)}
            slotProps={{ select: { native: true }, inputLabel: { shrink: true } }}
            sx={field ? undefined : unmatched}
          >
            <option value="">Do not import</option>
            {fields.map((option) => (
              <option key={option.field} value={option.field}>
                {option.label}
              </option>
            ))}
          </TextField>
        ))}
      </Box>
    </DetailCard>
  );
}
