import { Box, Card } from '@mui/material';
import { useListContext } from 'react-admin';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { formatMonth } from '../../../../../common/months';
import type { LateFee, LateFeeTotals } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { viewFields } from '../../../records/fields/view-fields';
import { CreateButton } from '../../../records/form/form-buttons';
import { ListPage } from '../../../records/list/ListPage';
import { monthFilter } from '../../../records/list/months';
import { Amount, amountColumn } from '../../../ui/Amount';
import { KeyFigure, KeyFigures } from '../../../ui/cards/KeyFigures';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { tenantColumn, tenantNameOf } from '../../billing/shared/account-columns';
import { LateFeeBadge } from './LateFeeCard';

const { column, numberColumn, filter } = viewFields('late-fees');

const feeCell = ({ amount, status }: LateFee) =>
  amount === null ? null : <Amount dollars={amount} isVoid={status !== 'charged'} />;

const TABLE: TableLayout<LateFee> = {
  columns: [
    numberColumn('late_fee_number'),
    tenantColumn(),
    column('month', {
      label: 'Rent For',
      nowrap: true,
      render: (fee) => (
        <TwoLines below={fee.rent_invoice.display_id}>{formatMonth(fee.month)}</TwoLines>
      ),
    }),
    column('date'),
    column('amount', { render: feeCell }),
    amountColumn('Outstanding', (fee) => fee.outstanding, 'outstanding'),
    column('status', { render: (fee) => <LateFeeBadge fee={fee} /> }),
  ],
  summary: (fee) => ({
    title: tenantNameOf(fee),
    details: [fee.late_fee_number, `${formatMonth(fee.month)} rent`, formatDay(fee.date)],
    aside: (
      <Box sx={{ display: 'grid', justifyItems: 'end', gap: 0.5 }}>
        {feeCell(fee)}
        <LateFeeBadge fee={fee} />
      </Box>
    ),
  }),
};

/** Over all pages of the list, as it is searched and filtered now. */
function ListTotals() {
  const filter = encodeURIComponent(JSON.stringify(useListContext().filterValues));
  const { data } = useJson<LateFeeTotals>(`late-fee-totals?filter=${filter}`, {
    keepsPrevious: true,
  });
  const figure = (key: keyof LateFeeTotals) => (data ? formatDollars(data[key]) : '-');

  return (
    <Card sx={{ mb: 2 }}>
      <KeyFigures>
        <KeyFigure label="Charged" value={figure('charged')} />
        <KeyFigure label="Outstanding" value={figure('outstanding')} />
        <KeyFigure label="Waived" value={figure('waived')} />
      </KeyFigures>
    </Card>
  );
}

export default function LateFeeList() {
  return (
    <ListPage
      resource="late-fees"
      table={TABLE}
      sort={{ field: 'late_fee_number', order: 'DESC' }}
      filters={[filter('status'), monthFilter()]}
      views={<ListTotals />}
      emptyHint="Charge Late Fees shows whose rent is late, before anything is charged. The fee is set in Settings."
      actions={<CreateButton resource="late-fees" startIcon={null} />}
    />
  );
}
