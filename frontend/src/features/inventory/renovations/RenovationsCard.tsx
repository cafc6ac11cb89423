import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { useHasRecords } from '../shared/has-records';
import { RENOVATION_TABLE } from './renovation-table';

export default function RenovationsCard({ resource, record }: RecordProps<'properties' | 'rooms'>) {
  const isRoom = resource === 'rooms';
  const filter = { [isRoom ? 'room_id' : 'property_id']: record.id };
  if (!useHasRecords('renovations', filter)) return null;

  return (
    <RelatedCard
      resource="renovations"
      filter={filter}
      table={RENOVATION_TABLE}
      sortBy="start_date"
      without={['Property', 'Spent', 'Committed']}
      action={!isRoom && <CreateButton resource="renovations" defaults={filter} />}
    />
  );
}
