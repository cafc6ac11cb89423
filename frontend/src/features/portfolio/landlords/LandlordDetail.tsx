import type { RecordProps } from '../../../records/registry/definitions';
import { Badge } from '../../../ui/Badge';
import { CardNote, DetailCard } from '../../../ui/cards/DetailCard';
import { IdentityCard, ContactDetail } from '../../people/contacts/ContactDetail';
import { LinkedProperty } from '../properties/LinkedProperty';
import { LANDLORD } from './landlord-kind';

export default function LandlordDetail({ record: landlord }: RecordProps<'landlords'>) {
  return (
    <ContactDetail kind={LANDLORD} contact={landlord}>
      <IdentityCard title="Landlord Details" kind={LANDLORD} contact={landlord} />
      <DetailCard title="Properties With Us">
        {landlord.properties.length === 0 && <CardNote>No properties linked</CardNote>}
        {landlord.properties.map((property) => (
          <LinkedProperty
            key={property.id}
            property={property}
            badges={property.main_landlord && <Badge tone="brand">Main Landlord</Badge>}
          />
        ))}
      </DetailCard>
    </ContactDetail>
  );
}
