import { Box, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDollars } from '../../../../../common/money';
import { formatMonth } from '../../../../../common/months';
import type { LateFeeItem, LateFeeRun, SkippedLateFee } from '../../../api/generated/types';
import { RecordLink } from '../../../records/links/RecordLink';
import { Amount, amountColumn } from '../../../ui/Amount';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { formatCount, formatNumber } from '../../../ui/format';
import { DataTable } from '../../../ui/table/DataTable';
import type { Column, TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';

const lateness = (item: LateFeeItem) =>
  `${item.rent_invoice_number}, ${formatCount(item.days_overdue, 'day')} overdue`;

const LEADING_COLUMNS: Column<LateFeeItem>[] = [
  { label: 'Tenant', render: (item) => <TwoLines below={item.place}>{item.name}</TwoLines> },
  {
    label: 'Rent For',
    nowrap: true,
    render: (item) => <TwoLines below={lateness(item)}>{formatMonth(item.month)}</TwoLines>,
  },
  amountColumn('Overdue Rent', (item) => item.overdue_rent),
];

const summaryOf = (item: LateFeeItem) => ({
  title: item.name ?? item.place,
  details: [item.place, `${formatDollars(item.overdue_rent)} of ${lateness(item)}`],
});

type OnWaive = (item: LateFeeItem) => void;

function feeTable(onWaive?: OnWaive): TableLayout<LateFeeItem> {
  const waive = (item: LateFeeItem) =>
    onWaive && (
      <Button
        variant="outlined"
        size="small"
        title={`The fee on ${item.rent_invoice_number}`}
        onClick={() => onWaive(item)}
      >
        Waive
      </Button>
    );
  const waiveColumn: Column<LateFeeItem> = { label: 'Action', align: 'right', render: waive };

  return {
    columns: [
      ...LEADING_COLUMNS,
      amountColumn('Fee', (item) => item.amount),
      ...(onWaive ? [waiveColumn] : []),
    ],
    summary: (item) => ({
      ...summaryOf(item),
      aside: (
        <Box sx={{ display: 'grid', justifyItems: 'end', gap: 0.5 }}>
          <Amount dollars={item.amount} strong />
          {waive(item)}
        </Box>
      ),
    }),
  };
}

function whySkipped({ reason, bank_line_id, bank_line_number }: SkippedLateFee) {
  if (!bank_line_id) return 'The tenancy has ended';

  return (
    <span>
      Bank line{' '}
      <RecordLink page="bank-lines" id={bank_line_id}>
        {bank_line_number}
      </RecordLink>{' '}
      {reason === 'suggested_line' ? 'is suggested for this tenant' : 'is for the amount owed'}, and
      waits to be matched
    </span>
  );
}

const SKIPPED_TABLE: TableLayout<SkippedLateFee> = {
  columns: [...LEADING_COLUMNS, { label: 'Why', render: whySkipped }],
  summary: (item) => ({ ...summaryOf(item), below: whySkipped(item) }),
};

interface SectionProps<Row> {
  title: string;
  action?: ReactNode;
  table: TableLayout<Row>;
  rows: Row[];
  count: number;
}

function Section<Row extends object>({ title, action, table, rows, count }: SectionProps<Row>) {
  if (count === 0) return null;

  return (
    <DetailCard flush title={title} action={action}>
      <DataTable label={title} table={table} rows={rows} />
      {count > rows.length && (
        <Box sx={{ px: 2.5, py: 1.5, borderTop: 1, borderColor: 'divider' }}>
          <CardNote>
            Showing the first {rows.length} of {formatNumber(count)}.
          </CardNote>
        </Box>
      )}
    </DetailCard>
  );
}

/** A run's fees, and the late rent that it skips. With `onWaive`, the run is still a preview. */
export function RunTables({ run, onWaive }: { run: LateFeeRun; onWaive?: OnWaive }) {
  return (
    <>
      <Section
        title={`${onWaive ? 'To Charge' : 'Charged'} (${formatNumber(run.count)})`}
        action={<Amount dollars={run.total} strong />}
        table={feeTable(onWaive)}
        rows={run.items}
        count={run.count}
      />
      <Section
        title={`Skipped (${formatNumber(run.skipped_count)})`}
        table={SKIPPED_TABLE}
        rows={run.skipped}
        count={run.skipped_count}
      />
    </>
  );
}
