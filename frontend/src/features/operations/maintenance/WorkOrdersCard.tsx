import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { repairOf } from '../../inventory/shared/repair';
import { WORK_ORDER_TABLE } from './work-order-table';

type Props =
  | RecordProps<'properties'>
  | RecordProps<'rooms'>
  | RecordProps<'vendors'>
  | RecordProps<'tickets'>
  | RecordProps<'assets'>
  | RecordProps<'renovations'>;

const FILTER_KEYS = {
  properties: 'property_id',
  rooms: 'room_id',
  vendors: 'vendor_id',
  tickets: 'ticket_id',
  assets: 'asset_id',
  renovations: 'renovation_id',
};

/** What a new work order takes from the page's record, besides its id. */
function inheritedFrom({ resource, record }: Props): Record<string, string> {
  if (resource === 'rooms' || resource === 'renovations')
    return { property_id: record.property_id };
  if (resource === 'assets') return repairOf(record);
  if (resource !== 'tickets') return {};

  const { title, description, property_id, room_id, category } = record;
  return {
    title,
    property_id,
    category,
    ...(room_id && { room_id }),
    ...(description && { description }),
  };
}

export default function WorkOrdersCard(props: Props) {
  const { resource, record } = props;
  const filter = { [FILTER_KEYS[resource]]: record.id };
  const isErased = 'erased' in record && record.erased;
  const isOver =
    (resource === 'assets' && record.status === 'disposed') ||
    (resource === 'renovations' && record.status === 'cancelled');

  return (
    <RelatedCard
      resource="maintenance"
      title="Work Orders"
      noun="work orders"
      filter={filter}
      table={WORK_ORDER_TABLE}
      without={resource === 'tickets' ? ['Category'] : ['Category', 'Who']}
      sortBy="open_first"
      order="ASC"
      action={
        !isErased &&
        !isOver && (
          <CreateButton resource="maintenance" defaults={{ ...filter, ...inheritedFrom(props) }} />
        )
      }
    />
  );
}
