import { CONTACT_STATUSES, CONTACT_TITLES, ID_TYPES } from '../../../../common/options';
import { toChoices } from '../../shared/choices';
import { Inline } from '../../shared/form/FormSection';
import { OneOf, Quantity, Text, Year } from '../../shared/form/inputs';

const TITLES = toChoices(CONTACT_TITLES);
const IDS = toChoices(ID_TYPES);
const STATUSES = toChoices(CONTACT_STATUSES);

/** `strict` marks the title and the ID as required, as they are of a new tenant. */
export function IdentityInputs({ strict }: { strict?: boolean }) {
  return (
    <>
      <Inline widths="96px 1fr">
        <OneOf source="contact_title" label="Title" choices={TITLES} required={strict} />
        <Text source="contact_first_name" label="First Name" required autoFocus />
      </Inline>
      <Text source="contact_last_name" label="Last Name" />
      <Inline widths="128px 1fr">
        <OneOf source="contact_id_type" label="ID Type" choices={IDS} required={strict} />
        <Text source="contact_id_number" label="ID Number" required={strict} />
      </Inline>
      <Inline>
        <Quantity source="contact_birth_day" label="Birth Day" />
        <Quantity source="contact_birth_month" label="Birth Month" />
        <Year source="contact_birth_year" label="Birth Year" />
      </Inline>
    </>
  );
}

export function CompanyInputs({ positionHint }: { positionHint?: string }) {
  return (
    <>
      <Text source="company_name" label="Company Name" />
      <Text source="company_registration" label="Company Registration" placeholder="UEN" />
      <Text source="company_industry" label="Industry" />
      <Text source="company_position" label="Position" hint={positionHint} />
    </>
  );
}

export function StatusInput() {
  return <OneOf source="system_status" label="Status" choices={STATUSES} required />;
}
