import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { INSPECTION_TABLE } from './inspection-table';

const FILTER_KEYS = {
  properties: 'property_id',
  rooms: 'room_id',
  assets: 'asset_id',
  tenancies: 'stay_of',
};

export default function InspectionsCard({
  resource,
  record,
}: RecordProps<keyof typeof FILTER_KEYS>) {
  return (
    <RelatedCard
      resource="inspections"
      filter={{ [FILTER_KEYS[resource]]: record.id }}
      table={INSPECTION_TABLE}
      without={resource === 'tenancies' ? ['Tenant', 'Assignee'] : ['Assignee']}
      sortBy="open_first"
      order="ASC"
      action={
        resource === 'tenancies' && (
          <CreateButton resource="inspections" defaults={{ tenancy_id: record.id }} />
        )
      }
    />
  );
}
