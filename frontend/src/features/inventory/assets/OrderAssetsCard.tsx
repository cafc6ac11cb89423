import { RelatedCard } from '../../../records/detail/RelatedCard';
import type { RecordProps } from '../../../records/registry/definitions';
import { useHasRecords } from '../shared/has-records';
import { ASSET_TABLE } from './asset-table';
import { LabelsButton } from './LabelsDialog';

/** The assets that an order's deliveries made, once there are any. */
export default function OrderAssetsCard({ record }: RecordProps<'procurements'>) {
  const filter = { procurement_id: record.id, status: 'all' };
  if (!useHasRecords('assets', filter)) return null;

  return (
    <RelatedCard
      resource="assets"
      filter={filter}
      table={ASSET_TABLE}
      without={['Category', 'Owner', 'Purchased', 'Warranty End']}
      sortBy="asset_number"
      order="ASC"
      action={<LabelsButton filter={filter} />}
    />
  );
}
