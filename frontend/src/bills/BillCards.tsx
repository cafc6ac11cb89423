import { Alert } from '@mui/material';
import { formatDay } from '../../../common/calendar';
import { formatDollars } from '../../../common/money';
import { formatMonth } from '../../../common/months';
import { capitalise } from '../../../common/terms';
import type { Bill } from '../api/records';
import { DebtTotals } from '../money/DebtTotals';
import { DetailCard } from '../shared/detail/DetailCard';
import { Fact, Facts } from '../shared/detail/Facts';
import { RecordLink } from '../shared/RecordLink';
import { periodOf } from './bill-text';

export function BillCard({ bill }: { bill: Bill }) {
  const { property, tenancy } = bill;
  const period = periodOf(bill);

  return (
    <DetailCard title="Bill Details">
      <Facts>
        <Fact label="Category" value={capitalise(bill.category)} />
        <Fact label="Date" value={formatDay(bill.date)} />
        <Fact label="Due Date" value={formatDay(bill.due_date)} />
        <Fact label="Counts In" value={formatMonth(bill.month)} />
        <Fact
          label="Property"
          value={
            <RecordLink page="properties" id={property.id}>
              {property.property_name}
            </RecordLink>
          }
        />
        {tenancy && (
          <Fact
            label="Tenancy"
            value={
              <RecordLink page="tenancies" id={tenancy.id}>
                {tenancy.tenancy_id}
              </RecordLink>
            }
          />
        )}
        <Fact label="Reference" value={bill.reference} />
        {period && <Fact label="Period" value={period} double />}
      </Facts>
    </DetailCard>
  );
}

export function BillTotalsCard({ bill }: { bill: Bill }) {
  const { amount, outstanding } = bill;

  return (
    <DetailCard title="Amount">
      <DebtTotals total={amount} debt={bill} clearedLabel="Paid" />
      {outstanding < 0 && (
        <Alert severity="info" role="note" sx={{ mt: 2 }}>
          It is overpaid by {formatDollars(-outstanding)}, which is not set against later bills.
        </Alert>
      )}
    </DetailCard>
  );
}
