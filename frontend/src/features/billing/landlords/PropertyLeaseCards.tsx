import { useAllRecords } from '../../../api/reads';
import type { RecordProps } from '../../../records/registry/definitions';
import LeaseMoneyCard from './LeaseMoneyCard';

/** A card for the lease that the property shows, and for any other whose stamp duty is pending. */
export default function PropertyLeaseCards({ record: property }: RecordProps<'properties'>) {
  const { data = [] } = useAllRecords(
    'property-leases',
    { property_id: property.id },
    { sortBy: 'start_date', order: 'DESC' },
  );

  return data
    .filter(({ id, stamp_duty_due_date }) => id === property.lease?.id || stamp_duty_due_date)
    .map((lease) => <LeaseMoneyCard key={lease.id} record={lease} />);
}
