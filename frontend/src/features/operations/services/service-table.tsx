import { describeRhythm } from '../../../../../common/recurrence';
import type { Service } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import { Badge } from '../../../ui/Badge';
import { formatMoney, joinNonEmpty } from '../../../ui/format';
import type { TableLayout } from '../../../ui/table/table';
import { TwoLines } from '../../../ui/TwoLines';
import { whoDoes } from '../maintenance/work-order-table';
import { placeOf } from '../shared/place';
import { formatTime } from '../shared/when';
import { formatVisitDay } from './rhythm';

const { column } = viewFields('services');

export function ServiceBadge({ service }: { service: Service }) {
  if (service.status === 'paused') return <Badge tone="yellow">Paused</Badge>;
  return service.next_date ? <Badge tone="green">Active</Badge> : <Badge tone="grey">Ended</Badge>;
}

export const rhythmWithTime = (service: Service) =>
  joinNonEmpty(
    ', ',
    describeRhythm(service),
    service.scheduled_time && formatTime(service.scheduled_time),
  );

const nextVisit = ({ next_date }: Service) => next_date && formatVisitDay(next_date);

export const SERVICE_TABLE: TableLayout<Service> = {
  columns: [
    column('title', { label: 'Service', primary: true }),
    { label: 'Property', sortBy: 'property_name', render: placeOf },
    {
      label: 'Rhythm',
      render: (row) => (
        <TwoLines below={row.scheduled_time && formatTime(row.scheduled_time)}>
          {describeRhythm(row)}
        </TwoLines>
      ),
    },
    column('next_date', { label: 'Next Visit', render: nextVisit }),
    { label: 'Who', render: whoDoes },
    column('price', { label: 'Price' }),
    column('status', { render: (row) => <ServiceBadge service={row} /> }),
  ],
  summary: (row) => ({
    title: row.title,
    details: [
      placeOf(row),
      describeRhythm(row),
      row.next_date && `Next ${nextVisit(row)}`,
      whoDoes(row),
      formatMoney(row.price),
    ],
    aside: <ServiceBadge service={row} />,
  }),
};
