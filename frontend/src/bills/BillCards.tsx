import { Alert } from '@mui/material';
import { formatDay } from '../../../common/calendar';
import { formatDollars, sumOf, toCents, toDollars } from '../../../common/money';
import { formatMonth } from '../../../common/months';
import { capitalise } from '../../../common/terms';
import type { Bill } from '../api/records';
import { DebtTotals } from '../money/DebtTotals';
import { Totals } from '../money/Totals';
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

function linesWithSetOff(bill: Bill): [string, number][] {
  const paid = toDollars(sumOf(bill.payments, ({ amount }) => toCents(amount)));
  const changes: [string, number][] = [
    ['Credited', -bill.credited],
    ['Paid', -paid],
    ...bill.set_offs.map(({ reference, amount }): [string, number] => [
      amount > 0 ? `Overpaid on ${reference}` : `Set against ${reference}`,
      -amount,
    ]),
  ];

  return [
    ['Total', bill.amount],
    ...changes.filter(([, dollars]) => dollars !== 0),
    ['Outstanding', bill.outstanding],
  ];
}

export function BillTotalsCard({ bill }: { bill: Bill }) {
  const { amount, outstanding } = bill;

  return (
    <DetailCard title="Amount">
      {bill.set_offs.length > 0 ? (
        <Totals lines={linesWithSetOff(bill)} />
      ) : (
        <DebtTotals total={amount} debt={bill} clearedLabel="Paid" />
      )}
      {outstanding < 0 && (
        <Alert severity="warning" role="note" sx={{ mt: 2 }}>
          It is overpaid by {formatDollars(-outstanding)}. If the property's lease brings this
          landlord another bill, the sum is set against that bill. If not, ask the landlord to pay
          it back. That repayment cannot be recorded here.
        </Alert>
      )}
    </DetailCard>
  );
}
