import { Box } from '@mui/material';
import { Fragment } from 'react';
import { formatDay } from '../../../../common/calendar';
import { termName } from '../../../../common/terms';
import type { Change } from '../../api/generated/types';
import { EMPTY, formatMoney, formatOptionalNumber, formatYesNo } from '../../ui/format';

export function showValue(
  { kind, is_option }: Pick<Change, 'kind' | 'is_option'>,
  value: unknown,
  formatDate: (day: string) => string,
) {
  if (typeof value === 'boolean') return formatYesNo(value);
  if (typeof value === 'number')
    return kind === 'money' ? formatMoney(value) : formatOptionalNumber(value);
  if (typeof value !== 'string' || value === '') return EMPTY;
  if (is_option) return termName(value);
  return kind === 'day' ? formatDate(value) : value;
}

const grid = {
  display: 'grid',
  gridTemplateColumns: 'minmax(0, min(40%, 220px)) minmax(0, 1fr)',
  gap: '4px 12px',
  m: 0,
  mt: 0.5,
  p: 1.5,
  borderRadius: 1,
  bgcolor: 'var(--sunken)',
  '& dt, & del': { color: 'text.secondary' },
  '& dd': { m: 0, whiteSpace: 'pre-line' },
};

interface ChangesProps {
  changes: Change[];
  formatDate?: (day: string) => string;
}

export function Changes({ changes, formatDate = formatDay }: ChangesProps) {
  return (
    <Box component="dl" sx={grid}>
      {changes.map(({ field, label, before, after, ...type }) => (
        <Fragment key={field}>
          <dt>{label}</dt>
          <dd>
            {before != null && (
              <>
                <del>{showValue(type, before, formatDate)}</del> →{' '}
              </>
            )}
            {showValue(type, after, formatDate)}
          </dd>
        </Fragment>
      ))}
    </Box>
  );
}
