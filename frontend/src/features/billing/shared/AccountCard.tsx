import { viewFields } from '../../../records/fields/view-fields';
import { RecordLink } from '../../../records/links/RecordLink';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import type { AccountRecord } from './account-columns';

const { Field } = viewFields('tenancies');

/** The tenancy whose account a record belongs to. */
export function AccountCard({ record: { tenancy, property, tenant } }: { record: AccountRecord }) {
  const person = tenant ?? tenancy.tenant;
  const link = (page: string, id: string, text: string) => (
    <RecordLink page={page} id={id}>
      {text}
    </RecordLink>
  );

  return (
    <FactsCard title="Tenancy">
      <Fact label="Tenant" value={person && link('tenants', person.contact_id, person.name)} wide />
      <Fact label="Tenancy" value={link('tenancies', tenancy.id, tenancy.tenancy_id)} />
      <Field record={tenancy} source="payment_reference" />
      <Fact label="Room" value={link('rooms', tenancy.room.id, tenancy.room.room_number)} />
      <Fact label="Property" value={link('properties', property.id, property.property_name)} />
    </FactsCard>
  );
}
