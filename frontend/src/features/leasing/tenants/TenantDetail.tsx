import type { Tenant } from '../../../api/generated/types';
import { viewFields } from '../../../records/fields/view-fields';
import type { RecordProps } from '../../../records/registry/definitions';
import { Fact } from '../../../ui/cards/Facts';
import { joinNonEmpty } from '../../../ui/format';
import { CompanyCard, ContactDetail, IdentityCard } from '../../people/contacts/ContactDetail';
import { emailLink, phoneLink } from '../../people/contacts/cards/contact-links';
import { RoomsCard } from './RoomsCard';
import { isScreened, ScreeningCard } from './ScreeningCard';
import { TENANT } from './tenant-kind';

const { Field } = viewFields('tenants');

function Employment({ tenant }: { tenant: Tenant }) {
  return (
    <>
      <Field record={tenant} source="employment_status" />
      <Fact
        label="Employer Name"
        value={joinNonEmpty(' ', tenant.employer_first_name, tenant.employer_last_name)}
      />
      <Field record={tenant} source="employer_email" value={emailLink(tenant.employer_email)} />
      <Fact
        label="Employer Phone"
        value={phoneLink(tenant.employer_phone_code, tenant.employer_phone)}
      />
    </>
  );
}

export default function TenantDetail({ record: tenant }: RecordProps<'tenants'>) {
  return (
    <ContactDetail
      kind={TENANT}
      contact={tenant}
      trailing={
        <>
          <CompanyCard
            contact={tenant}
            employment={isScreened(tenant) && <Employment tenant={tenant} />}
          />
          <ScreeningCard tenant={tenant} />
        </>
      }
    >
      <IdentityCard title="Tenant Details" kind={TENANT} contact={tenant}>
        <Field record={tenant} source="personal_gender" />
        <Field record={tenant} source="personal_nationality" />
      </IdentityCard>
      <RoomsCard tenant={tenant} />
    </ContactDetail>
  );
}
