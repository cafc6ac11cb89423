import { RelatedCard } from '../../../records/detail/RelatedCard';
import { CreateButton } from '../../../records/form/form-buttons';
import type { RecordProps } from '../../../records/registry/definitions';
import { SERVICE_TABLE } from './service-table';

type Props = RecordProps<'properties'> | RecordProps<'vendors'>;

export default function ServicesCard({ resource, record }: Props) {
  const isVendor = resource === 'vendors';
  const filter = { [isVendor ? 'vendor_id' : 'property_id']: record.id };
  const isErased = isVendor && record.erased;

  return (
    <RelatedCard
      resource="services"
      filter={filter}
      table={SERVICE_TABLE}
      without={isVendor ? ['Who', 'Rhythm'] : ['Property', 'Price']}
      action={!isErased && <CreateButton resource="services" defaults={filter} />}
    />
  );
}
