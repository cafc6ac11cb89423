import { RelatedCard } from '../../../records/detail/RelatedCard';
import type { RecordProps } from '../../../records/registry/definitions';
import { INVOICE_TABLE } from './InvoiceList';

export default function RunInvoicesCard({ record: run }: RecordProps<'rent-runs'>) {
  return (
    <RelatedCard
      resource="invoices"
      filter={{ run_id: run.id }}
      table={INVOICE_TABLE}
      empty="It issued no invoices."
    />
  );
}
