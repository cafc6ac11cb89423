import { Box, Chip, Typography } from '@mui/material';
import type { Correction } from '../../../../common/imports';
import type { ImportJob } from './use-import';

const chips = { display: 'flex', flexWrap: 'wrap', gap: 0.75, maxHeight: 120, overflowY: 'auto' };

function describe({ row, from, value }: Correction, column: string): string {
  if (row) return `Row ${row}, ${column}: ${value || 'empty'}`;
  return from ? `${column}: ${from} means ${value}` : `${column}: column added`;
}

export function Corrections({
  job,
  nameOf,
}: {
  job: ImportJob;
  nameOf: (header: string) => string;
}) {
  const { corrections, leftOut } = job.choices;
  if (corrections.length + leftOut.length === 0) return null;

  // The cells of an added column go with it.
  const remove = (gone: Correction) =>
    job.change({
      corrections: corrections.filter(
        (one) => one !== gone && (gone.from !== '' || one.column !== gone.column),
      ),
    });

  return (
    <div>
      <Typography variant="body2" color="textSecondary" sx={{ mb: 0.75 }}>
        Your corrections hold for this import, and do not change your file.
      </Typography>
      <Box role="group" aria-label="Corrections" sx={chips}>
        {corrections.map((one, index) => (
          <Chip
            key={index}
            size="small"
            label={describe(one, nameOf(one.column))}
            onDelete={() => remove(one)}
          />
        ))}
        {leftOut.map((row) => (
          <Chip
            key={`row ${row}`}
            size="small"
            label={`Row ${row}: left out`}
            onDelete={() => job.change({ leftOut: leftOut.filter((one) => one !== row) })}
          />
        ))}
      </Box>
    </div>
  );
}
