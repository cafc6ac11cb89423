import { Alert, AlertTitle, Box, Card, Tab, Tabs } from '@mui/material';
import { useState } from 'react';
import { formatDay } from '../../../common/calendar';
import { formatDollars } from '../../../common/money';
import { formatMonth } from '../../../common/months';
import type { RunPreview } from '../api/records';
import { Subline } from '../money/account-columns';
import { Amount, amountColumn } from '../money/Amount';
import { CardNote } from '../shared/detail/DetailCard';
import { tabBar } from '../shared/detail/RecordTabs';
import { asCount, formatNumber } from '../shared/format';
import { RecordTable } from '../shared/list/RecordTable';
import type { TableLayout } from '../shared/list/table';
import { PassedOverNotice } from './PassedOverNotice';
import { RunTotals } from './RunTotals';

type Item = RunPreview['invoices'][number] & { id: number };

const tableOf = (party: string): TableLayout<Item> => ({
  columns: [
    {
      label: party,
      nowrap: true,
      render: (item) => (
        <>
          {item.name}
          <Subline>{item.place}</Subline>
        </>
      ),
    },
    { label: 'For', render: (item) => item.description },
    { label: 'Due Date', nowrap: true, render: (item) => formatDay(item.due_date) },
    amountColumn('Amount', (item) => item.amount),
  ],
  summary: (item) => ({
    title: item.name ?? item.place,
    details: [item.name && item.place, item.description],
    aside: <Amount dollars={item.amount} strong />,
  }),
});

function EarlierMonths({ preview }: { preview: RunPreview }) {
  const { month, earlier_count } = preview;
  const earlier = [...preview.invoices, ...preview.bills].filter((item) => item.month < month);
  if (earlier_count === 0 && earlier.length === 0) return null;

  const what = earlier_count > 0 ? asCount(earlier_count, 'invoice') : "landlords' rent";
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
  const rows = preview[side].map((item, id) => ({ ...item, id }));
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
        <RecordTable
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
  const { month, passed_over, set_off_total } = preview;
  const isEmpty = preview.count + preview.bill_count === 0;

  return (
    <>
      <PassedOverNotice contracts={passed_over} />
      {isEmpty && (
        <Alert severity="info">
          There is nothing to bill. All {passed_over.length > 0 && 'other '}rent through{' '}
          {formatMonth(month)} has been billed.
        </Alert>
      )}
      <EarlierMonths preview={preview} />
      {!isEmpty && <RunTotals run={preview} />}
      {set_off_total > 0 && (
        <Alert severity="info">
          {formatDollars(set_off_total)} that was overpaid to landlords will be set against their
          bills.
        </Alert>
      )}
      {!isEmpty && <Items key={month} preview={preview} />}
    </>
  );
}
