import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { useHasRecords } from '../shared/has-records';
import { ORDER_TABLE, ORDERS_BY_VENDOR, WIDE_ORDER_COLUMNS } from './order-tables';

const FILTER_KEYS = { properties: 'property_id', vendors: 'vendor_id', supplies: 'supply_id' };

export default function OrdersCard({ resource, record }: RecordProps<keyof typeof FILTER_KEYS>) {
  const filter = { [FILTER_KEYS[resource]]: record.id };
  const isErased = 'erased' in record && record.erased;
  if (!useHasRecords('procurements', filter)) return null;

  return (
    <RelatedCard
      resource="procurements"
      title="Orders"
      noun="orders"
      filter={filter}
      table={resource === 'vendors' ? ORDER_TABLE : ORDERS_BY_VENDOR}
      without={WIDE_ORDER_COLUMNS}
      action={!isErased && <CreateButton resource="procurements" defaults={filter} />}
    />
  );
}
