import type { HandBack } from '../../../api/generated/types';
import { LinkFact } from '../../../records/links/RecordLink';

/** The facts that lead to a record's property, lease and landlord. */
export function LeaseLinks({
  record,
}: {
  record: Pick<HandBack, 'property' | 'lease' | 'landlord'>;
}) {
  const { property, lease, landlord } = record;

  return (
    <>
      <LinkFact
        label="Property"
        page="properties"
        id={property.id}
        value={property.property_name}
      />
      <LinkFact label="Lease" page="property-leases" id={lease.id} value={lease.display_id} />
      {landlord && (
        <LinkFact
          label="Landlord"
          page={landlord.resource}
          id={landlord.id}
          value={landlord.label}
        />
      )}
    </>
  );
}
