import { useAllRecords } from '../../../api/reads';
import type { RecordProps } from '../../../records/registry/definitions';
import { LateFeeCard } from './LateFeeCard';

/** Shows on a fee's invoice, and on a rent invoice whose month has had a fee. */
export default function InvoiceLateFeeCard({ record }: RecordProps<'invoices'>) {
  const enabled = record.kind === 'rent' || record.kind === 'late_fee';
  const { data: [fee] = [] } = useAllRecords('late-fees', { for_invoice: record.id }, { enabled });
  return fee && <LateFeeCard fee={fee} />;
}
