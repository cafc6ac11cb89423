import { RelatedCard } from '../../../records/detail/RelatedCard';
import type { RecordProps } from '../../../records/registry/definitions';
import { BILL_TABLE } from './BillList';

export default function RunBillsCard({ record: run }: RecordProps<'rent-runs'>) {
  return (
    <RelatedCard
      resource="bills"
      filter={{ run_id: run.id }}
      table={BILL_TABLE}
      without={['Date']}
      empty="It raised no bills."
    />
  );
}
