import { Alert, AlertTitle, Box, Card, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { formatMonth } from '../../../../../common/months';
import type { RunPreview, PlannedBill, PlannedItem } from '../../../api/generated/types';
import { Amount, amountColumn } from '../../../ui/Amount';
import { CardNote } from '../../../ui/cards/DetailCard';
import { formatCount, formatNumber } from '../../../ui/format';
import { tabBar } from '../../../ui/styles';
import { DataTable } from '../../../ui/table/DataTable';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { LateNotice, RunTotals, SkippedNotice } from './run-summary';

type Item = PlannedItem & Partial<PlannedBill>;

const reductionOf = ({ amount, set_off }: Item) =>
  set_off
    ? `${formatDollars(set_off)} is set against it, leaving ${formatDollars(amount - set_off)} to pay`
    : null;

const tableOf = (party: string): TableLayout<Item> => ({
  columns: [
    {
      label: party,
      nowrap: true,
      render: (item) => <TwoLines below={item.place}>{item.name}</TwoLines>,
    },
    {
      label: 'For',
      render: (item) => <TwoLines below={reductionOf(item)}>{item.description}</TwoLines>,
    },
    { label: 'Due Date', nowrap: true, render: (item) => formatDay(item.due_date) },
    amountColumn('Amount', (item) => item.amount),
  ],
  summary: (item) => ({
    title: item.name ?? item.place,
    details: [item.name && item.place, item.description, reductionOf(item)],
    aside: <Amount dollars={item.amount} strong />,
  }),
});

function EarlierMonths({ preview }: { preview: RunPreview }) {
  const { month, earlier_count } = preview;
  const earlier = [...preview.invoices, ...preview.bills].filter((item) => item.month < month);
  if (earlier_count === 0 && earlier.length === 0) return null;

  const what = earlier_count > 0 ? formatCount(earlier_count, 'invoice') : "landlords' rent";
  return (
    <Alert severity="warning">
      <AlertTitle>Earlier months are included</AlertTitle>
      This run also issues {what} for months before {formatMonth(month)} that were never billed. If
      those were billed elsewhere, first set Bill From on the tenancy or lease.
    </Alert>
  );
}

function Items({ preview }: { preview: RunPreview }) {
  const [side, setSide] = useState<'invoices' | 'bills'>(preview.count > 0 ? 'invoices' : 'bills');
  const rows = preview[side];
  const count = side === 'invoices' ? preview.count : preview.bill_count;

  return (
    <Card>
      <Tabs
        value={side}
        onChange={(_, next: typeof side) => setSide(next)}
        sx={[tabBar, { px: 2 }]}
      >
        <Tab value="invoices" label="Invoices" disabled={preview.count === 0} />
        <Tab value="bills" label="Bills" disabled={preview.bill_count === 0} />
      </Tabs>
      <Box sx={{ borderTop: 1, borderColor: 'divider' }}>
        <DataTable
          label={`Planned ${side}`}
          table={tableOf(side === 'invoices' ? 'Tenant' : 'Landlord')}
          rows={rows}
        />
      </Box>
      {count > rows.length && (
        <Box sx={{ px: 2.5, py: 1.5, borderTop: 1, borderColor: 'divider' }}>
          <CardNote>
            Showing the first {rows.length} of {formatNumber(count)}.
          </CardNote>
        </Box>
      )}
    </Card>
  );
}

/** What a run would issue. */
export function PlannedRun({ preview }: { preview: RunPreview }) {
  const { month, passed_over, set_off_total, landlord_share_total } = preview;
  const isEmpty = preview.count + preview.bill_count === 0;

  return (
    <>
      <SkippedNotice contracts={passed_over} />
      {isEmpty && (
        <Alert severity="info">
          There is nothing to bill. All {passed_over.length > 0 && 'other '}rent through{' '}
          {formatMonth(month)} has been billed.
        </Alert>
      )}
      <EarlierMonths preview={preview} />
      {!isEmpty && <RunTotals run={preview} />}
      <LateNotice count={preview.late_count} />
      {set_off_total > 0 && (
        <Alert severity="info">
          {formatDollars(set_off_total)} that was overpaid to landlords will be set against their
          bills.
        </Alert>
      )}
      {landlord_share_total > 0 && (
        <Alert severity="info">
          {formatDollars(landlord_share_total)} that landlords owe for repairs will be taken off
          their rent.
        </Alert>
      )}
      {!isEmpty && <Items key={month} preview={preview} />}
    </>
  );
}
