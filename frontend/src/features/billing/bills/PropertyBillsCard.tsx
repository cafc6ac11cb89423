import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { PROPERTY_BILL_TABLE } from './BillList';

export default function PropertyBillsCard({ record: property }: RecordProps<'properties'>) {
  const filter = { property_id: property.id };
  return (
    <RelatedCard
      resource="bills"
      filter={filter}
      table={PROPERTY_BILL_TABLE}
      without={['Payee', 'Date', 'Outstanding']}
      empty="No bills for this property yet."
      action={<CreateButton resource="bills" defaults={filter} />}
    />
  );
}
