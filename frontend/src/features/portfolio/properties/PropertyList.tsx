import { dayInSingapore, formatDay } from '../../../../../common/calendar';
import type { Property, PropertyOptions } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { toChoices } from '../../../ui/choices';
import { formatCount } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { bulkSend } from '../../messaging/SendButton';
import { timeLeft } from '../lease-terms/period';
import { PropertyStatusBadge } from './PropertyStatusBadge';

const { column, filter } = viewFields('properties');

/** A home that is neither leased nor let today has no rooms in the figures. */
function describeOccupancy({ let_rooms, available_rooms, room_count }: Property): string {
  if (available_rooms > 0) return `${let_rooms} of ${available_rooms} let`;
  return room_count > 0 ? 'Not leased today' : 'No rooms added';
}

/** Without this, a lease that has been renewed would look like one that is running out. */
function describeRenewal({ lease, leased_until }: Property): string | null {
  const isRenewed = lease && leased_until && leased_until > lease.end_date;
  return isRenewed ? `Then to ${formatDay(leased_until)}` : null;
}

function LeaseEnd({ day, renewal }: { day: string; renewal: string | null }) {
  const left = timeLeft(day, dayInSingapore());
  const below = left === null ? 'Ended' : left === 'Today' ? left : `In ${left}`;
  return <TwoLines below={renewal ?? below}>{formatDay(day)}</TwoLines>;
}

const PROPERTY_TABLE: TableLayout<Property> = {
  columns: [
    column('property_code', { label: 'ID' }),
    column('property_name', { label: 'NAME', primary: true }),
    column('property_type', { label: 'TYPE' }),
    column('property_district', { label: 'DISTRICT' }),
    column('total_rooms', { label: 'TOTAL ROOMS' }),
    column('operational_status', {
      label: 'STATUS',
      render: (property) => <PropertyStatusBadge status={property.operational_status} />,
    }),
    { label: 'OCCUPANCY', sortBy: 'occupancy', nowrap: true, render: describeOccupancy },
    {
      label: 'LEASE END',
      sortBy: 'lease_end_date',
      nowrap: true,
      render: (property) =>
        property.lease && (
          <LeaseEnd day={property.lease.end_date} renewal={describeRenewal(property)} />
        ),
    },
  ],
  summary: (property) => ({
    title: property.property_name,
    details: [
      property.property_code,
      property.property_type,
      property.property_district,
      formatCount(property.total_rooms, 'room'),
      describeOccupancy(property),
      property.lease && `Lease to ${formatDay(property.lease.end_date)}`,
      describeRenewal(property),
    ],
    aside: <PropertyStatusBadge status={property.operational_status} />,
  }),
};

export default function PropertyList() {
  // The filters offer only the values that some property has.
  const { data: options } = useJson<PropertyOptions>('properties/options');
  return (
    <ListPage
      resource="properties"
      table={PROPERTY_TABLE}
      sort={{ field: 'property_id', order: 'ASC' }}
      filters={[
        filter('property_type', {
          label: 'Type',
          choices: toChoices(options?.property_type ?? []),
        }),
        filter('operational_status', { choices: toChoices(options?.operational_status ?? []) }),
      ]}
      bulkActions={[bulkSend('notice', 'Send Notice')]}
      emptyHint="The properties you lease from landlords are listed here, each with its lease and rooms."
      failureTitle="Failed to load properties."
    />
  );
}
