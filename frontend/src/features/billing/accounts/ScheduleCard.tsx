import { Alert, Box, Button } from '@mui/material';
import { useState } from 'react';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars, toCents, toDollars } from '../../../../../common/money';
import { formatMonth } from '../../../../../common/months';
import type { ScheduledInvoice, Tenancy, TenancySchedule } from '../../../api/generated/types';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { Amount, amountColumn } from '../../../ui/Amount';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { formatCount } from '../../../ui/format';
import { PageLink } from '../../../ui/links';
import { pathTo } from '../../../ui/paths';
import { DataTable } from '../../../ui/table/DataTable';
import { SkeletonRows } from '../../../ui/table/SkeletonRows';
import type { TableLayout } from '../../../ui/table/table';
import { Totals } from '../../../ui/Totals';
import { SecondaryText, TwoLines } from '../../../ui/TwoLines';
import { BillNowButton } from '../rent-runs/BillNowButton';
import { invoicesToCome, LineList, useSchedule } from '../shared/schedule';

const LATEST_ISSUED = 2;
const NEXT_SHOWN = 6;
/** Folding fewer rows than these would save nothing. */
const MIN_FOLDED = 2;

const linesOf = ({ lines, credited }: ScheduledInvoice) => (
  <LineList lines={credited ? [...lines, { description: 'Credited', amount: -credited }] : lines} />
);

const invoiceOf = ({ invoice_id, invoice_number }: ScheduledInvoice) =>
  invoice_id ? (
    <PageLink to={pathTo('invoices', invoice_id)}>{invoice_number}</PageLink>
  ) : (
    <SecondaryText>To come</SecondaryText>
  );

const TABLE: TableLayout<ScheduledInvoice> = {
  columns: [
    {
      label: 'Period',
      nowrap: true,
      render: ({ month, due_date }) => (
        <TwoLines below={`Due ${formatDay(due_date)}`}>{formatMonth(month)}</TwoLines>
      ),
    },
    { label: 'For', render: linesOf },
    amountColumn('Amount', (row) => row.amount),
    { label: 'Invoice', nowrap: true, render: invoiceOf },
  ],
  summary: (row) => ({
    title: `${formatMonth(row.month)} · ${formatDollars(row.amount)}`,
    details: [`Due ${formatDay(row.due_date)}`, row.invoice_number ?? 'To come'],
    below: <Box sx={{ typography: 'body2', mt: 0.5 }}>{linesOf(row)}</Box>,
  }),
  linkTo: ({ invoice_id }) => (invoice_id ? pathTo('invoices', invoice_id) : undefined),
};

function Unfold({
  side,
  label,
  onClick,
}: {
  side: 'Top' | 'Bottom';
  label: string;
  onClick: () => void;
}) {
  return (
    <Box sx={{ p: 0.5, [`border${side}`]: 1, borderColor: 'divider' }}>
      <Button fullWidth size="small" onClick={onClick}>
        Show {label}
      </Button>
    </Box>
  );
}

/** The rows around the next invoice. The billed past and the far future are folded away. */
function Rows({ invoices }: Pick<TenancySchedule, 'invoices'>) {
  const [showsEarlier, setShowsEarlier] = useState(false);
  const [showsLater, setShowsLater] = useState(false);

  const next = invoices.findIndex(({ invoice_id }) => !invoice_id);
  const issued = next < 0 ? invoices.length : next;
  const foldable = (count: number, isShown: boolean) => (isShown || count < MIN_FOLDED ? 0 : count);
  const earlier = foldable(issued - LATEST_ISSUED, showsEarlier);
  const later = foldable(invoices.length - issued - NEXT_SHOWN, showsLater);

  return (
    <>
      {earlier > 0 && (
        <Unfold
          side="Bottom"
          label={`${formatCount(earlier, 'earlier invoice')}`}
          onClick={() => setShowsEarlier(true)}
        />
      )}
      <DataTable
        label="Schedule"
        table={TABLE}
        rows={invoices.slice(earlier, invoices.length - later)}
      />
      {later > 0 && (
        <Unfold
          side="Top"
          label={`${formatCount(later, 'later invoice')}`}
          onClick={() => setShowsLater(true)}
        />
      )}
    </>
  );
}

const footer = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 2,
  px: { xs: 2, sm: 2.5 },
  py: 2,
  borderTop: 1,
  borderColor: 'divider',
};

function Footer({ tenancy, schedule }: { tenancy: Tenancy; schedule: TenancySchedule }) {
  const { invoices, billed, to_bill, unused_discount } = schedule;
  const last = invoices.at(-1);
  const through = tenancy.rolling && last ? `Through ${formatMonth(last.month)}` : 'Whole term';

  return (
    <Box sx={footer}>
      {unused_discount > 0 && (
        <Alert severity="warning" role="note" sx={{ width: '100%' }}>
          <Amount dollars={unused_discount} /> of discount is more than the rent that is left. It
          lapses, unless the tenancy is renewed.
        </Alert>
      )}
      <Box sx={{ flex: '1 1 200px' }}>
        {tenancy.rolling && (
          <SecondaryText>
            This tenancy is rolling, so it goes on until notice is given.
          </SecondaryText>
        )}
      </Box>
      <Box sx={{ width: { xs: '100%', sm: 280 } }}>
        <Totals
          lines={[
            ['Billed', billed],
            ['To come', to_bill],
            [through, toDollars(toCents(billed) + toCents(to_bill))],
          ]}
        />
      </Box>
    </Box>
  );
}

/** What a tenancy has been billed and will be, to the end of its term. */
export default function ScheduleCard({ record: tenancy }: RecordProps<'tenancies'>) {
  const { data: schedule, error, refetch } = useSchedule(tenancy.id);
  if (tenancy.cancelled_on || tenancy.status === 'awaiting_terms') return null;

  if (!schedule) {
    return (
      <DetailCard title="Schedule" flush>
        {error ? <LoadFailure error={error} onRetry={refetch} /> : <SkeletonRows />}
      </DetailCard>
    );
  }
  if (schedule.invoices.length === 0) {
    return (
      <DetailCard title="Schedule">
        <CardNote>This tenancy has nothing to bill.</CardNote>
      </DetailCard>
    );
  }

  const billNow = invoicesToCome(schedule).length > 0 && <BillNowButton tenancy={tenancy} />;
  return (
    <DetailCard title="Schedule" action={billNow} flush>
      <Rows key={tenancy.id} invoices={schedule.invoices} />
      <Footer tenancy={tenancy} schedule={schedule} />
    </DetailCard>
  );
}
