import { useAllRecords } from '../../../api/reads';
import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { currentTenancy } from '../shared/PlaceInput';
import { TICKET_TABLE } from './ticket-table';

type Props =
  | RecordProps<'properties'>
  | RecordProps<'rooms'>
  | RecordProps<'tenancies'>
  | RecordProps<'tenants'>;

const FILTER_KEYS = {
  properties: 'property_id',
  rooms: 'room_id',
  tenancies: 'tenancy_id',
  tenants: 'tenant_id',
};

/** Where a ticket that is logged from this page is. A tenant's is in the room that they live in. */
function useDefaults({ resource, record }: Props): Record<string, string> {
  const filter = { tenant_id: record.id, status: 'active' };
  const { data } = useAllRecords('tenancies', filter, { enabled: resource === 'tenants' });
  if (resource === 'properties') return { property_id: record.id };
  if (resource === 'rooms') {
    const tenancy = currentTenancy(record);
    const place = { property_id: record.property_id, room_id: record.id };
    return { ...place, ...(tenancy && { tenancy_id: tenancy.id }) };
  }

  const tenancy = resource === 'tenancies' ? record : data?.[0];
  if (!tenancy) return {};
  return { property_id: tenancy.property.id, room_id: tenancy.room.id, tenancy_id: tenancy.id };
}

export default function TicketsCard(props: Props) {
  return (
    <RelatedCard
      resource="tickets"
      filter={{ [FILTER_KEYS[props.resource]]: props.record.id }}
      table={TICKET_TABLE}
      without={['Category', 'Priority', 'Assignee']}
      sortBy="open_first"
      order="ASC"
      action={<CreateButton resource="tickets" defaults={useDefaults(props)} />}
    />
  );
}
