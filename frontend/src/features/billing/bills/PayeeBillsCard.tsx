import { useAllRecords } from '../../../api/reads';
import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { HeadlineAmounts } from '../../../ui/cards/KeyFigures';
import type { ContactResource } from '../../people/contacts/kind';
import { outstandingOn, UNPAID } from '../shared/bill-text';
import { BILL_TABLE } from './BillList';

function Owed({ payeeId }: { payeeId: string }) {
  const { data, total } = useAllRecords('bills', { payee_id: payeeId, ...UNPAID });
  // With more bills than one page holds, the sum would be incomplete.
  if (!data || data.length !== total) return null;

  const overdue = data.filter((bill) => bill.status === 'overdue');
  return (
    <HeadlineAmounts
      amounts={{ 'Owed to Them': outstandingOn(data), Overdue: outstandingOn(overdue) }}
    />
  );
}

/** What a landlord, an agent or a vendor has billed, and is owed. */
export default function PayeeBillsCard({
  resource,
  record: contact,
}: RecordProps<ContactResource>) {
  const filter = { payee_id: contact.id };

  return (
    <RelatedCard
      resource="bills"
      filter={filter}
      table={BILL_TABLE}
      without={['Payee', 'Date', 'Outstanding']}
      empty="No bills from them yet."
      action={
        !contact.erased && (
          <CreateButton resource="bills" defaults={{ ...filter, payee_resource: resource }} />
        )
      }
    >
      <Owed payeeId={contact.id} />
    </RelatedCard>
  );
}
