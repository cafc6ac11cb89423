import { Box, Typography, Alert, AlertTitle } from '@mui/material';
import { formatDollars } from '../../../../../common/money';
import { formatMonth, shiftMonth } from '../../../../../common/months';
import type { RentRun } from '../../../api/generated/types';
import { useClosedThrough } from '../../../records/closed-months';
import { RecordLink } from '../../../records/links/RecordLink';
import { formatCount, formatNumber } from '../../../ui/format';
import { sunkenPanel } from '../../../ui/styles';
import { SecondaryText } from '../../../ui/TwoLines';

export type RunAmounts = Pick<RentRun, 'count' | 'total' | 'bill_count' | 'bill_total'>;

function Tile({ dollars, children }: { dollars: number; children: string }) {
  return (
    <Box sx={sunkenPanel}>
      <Typography sx={{ fontSize: '1.25rem', fontWeight: 600, fontVariantNumeric: 'tabular-nums' }}>
        {formatDollars(dollars)}
      </Typography>
      <SecondaryText>{children}</SecondaryText>
    </Box>
  );
}

/** What a run has issued, or would issue. */
export function RunTotals({ run }: { run: RunAmounts }) {
  return (
    <Box
      role="group"
      aria-label="Totals"
      sx={{
        display: 'grid',
        gridTemplateColumns: 'repeat(auto-fit, minmax(160px, 1fr))',
        gap: 1.5,
      }}
    >
      <Tile dollars={run.total}>{`${formatCount(run.count, 'invoice')} to tenants`}</Tile>
      <Tile
        dollars={run.bill_total}
      >{`${formatCount(run.bill_count, 'bill')} from landlords`}</Tile>
    </Box>
  );
}

/** How many of a run's invoices and bills are for closed months. */
export function LateNotice({ count }: { count: number }) {
  const closed = useClosedThrough();
  if (count === 0 || !closed) return null;

  return (
    <Alert severity="warning" role="note">
      The books are closed through {formatMonth(closed)}, so {formatNumber(count)} of these{' '}
      {count === 1 ? 'counts' : 'count'} in {formatMonth(shiftMonth(closed, 1))}.
    </Alert>
  );
}

const list = { '& ul': { m: 0, mt: 0.5, pl: 2.5, maxHeight: 200, overflowY: 'auto' } };

/** The tenancies and leases that a run does not bill. */
export function SkippedNotice({ contracts }: { contracts: RentRun['passed_over'] }) {
  if (contracts.length === 0) return null;

  return (
    <Alert severity="warning" role="note" sx={list}>
      <AlertTitle>Not billed: over ten years of rent at once</AlertTitle>A year is probably
      mistyped. Correct the dates, or set Bill From, and run the rent again.
      <ul>
        {contracts.map(({ resource, id, reference, place, months }) => (
          <li key={id}>
            <RecordLink page={resource} id={id}>
              {reference}
            </RecordLink>{' '}
            · {place} · {formatCount(months, 'month')}
          </li>
        ))}
      </ul>
    </Alert>
  );
}
