import { useGetList } from 'react-admin';
import type { Bill, Contact } from '../api/records';
import { Headlines } from '../money/Figures';
import { RecentCard } from '../money/RecentCard';
import { ALL_ROWS } from '../shared/list/all-rows';
import { BILL_TABLE } from './bill-table';
import { outstandingOn, UNPAID } from './bill-text';
import { EnterBillButton } from './EnterBillButton';

function Owed({ payeeId }: { payeeId: string }) {
  const { data, total } = useGetList<Bill>('bills', {
    filter: { payee_id: payeeId, ...UNPAID },
    pagination: ALL_ROWS,
  });
  // A sum of only some of them would mislead.
  if (!data || data.length !== total) return null;

  const overdue = data.filter((bill) => bill.status === 'overdue');
  return (
    <Headlines amounts={{ 'Owed to Them': outstandingOn(data), Overdue: outstandingOn(overdue) }} />
  );
}

/** What a landlord, an agent or a vendor has billed, and is owed. */
export function PayeeBillsCard({ resource, contact }: { resource: string; contact: Contact }) {
  const filter = { payee_id: contact.id };

  return (
    <RecentCard
      title="Bills"
      resource="bills"
      filter={filter}
      table={BILL_TABLE}
      without={['Payee', 'Date', 'Outstanding']}
      empty="No bills from them yet."
      action={
        !contact.erased && <EnterBillButton start={{ ...filter, payee_resource: resource }} />
      }
    >
      <Owed payeeId={contact.id} />
    </RecentCard>
  );
}
