import Add from '@mui/icons-material/Add';
import { Button } from '@mui/material';
import { useFieldArray } from 'react-hook-form';
import { COMMAND_FIELDS } from '../../../../api/generated/command-fields';
import { FieldInput, inputFor } from '../../../../records/form/FieldInput';
import { hasPermission } from '../../../../records/registry/registry';
import { FormColumns, FormSection, FullWidth, InputRow } from '../../../../ui/form/FormSection';
import { DEFAULT_PHONE_CODE } from '../people';
import { PhoneInputs, FloorAndUnitInputs } from './ContactInputs';
import { EntryPanel } from './EntryPanel';

const Input = inputFor('CorrectContact');
const AlternateInput = inputFor('AlternateContact');

/** `strict` marks the title and the ID as required, as they are of a new tenant. */
export function IdentityInputs({ strict }: { strict?: boolean }) {
  return (
    <>
      <InputRow widths="96px 1fr">
        <Input source="contact_title" required={strict} />
        <Input source="contact_first_name" autoFocus />
      </InputRow>
      <Input source="contact_last_name" />
      <InputRow widths="128px 1fr">
        <Input source="contact_id_type" required={strict} />
        <Input source="contact_id_number" required={strict} />
      </InputRow>
      <InputRow>
        <Input source="contact_birth_day" label="Birth Day" />
        <Input source="contact_birth_month" label="Birth Month" />
        <Input source="contact_birth_year" label="Birth Year" variant="year" />
      </InputRow>
    </>
  );
}

export function CompanyInputs({ positionHint }: { positionHint?: string }) {
  return (
    <>
      <Input source="company_name" />
      <Input source="company_registration" placeholder="UEN" />
      <Input source="company_industry" />
      <Input source="company_position" hint={positionHint} />
    </>
  );
}

export function StatusInput() {
  return <Input source="system_status" />;
}

/** Every key is set, or a new entry would show the values of the removed entry that had its index. */
const BLANK_ALTERNATE = {
  alternate_name: null,
  alternate_relationship: null,
  alternate_email: null,
  alternate_phone_code: DEFAULT_PHONE_CODE,
  alternate_phone: null,
};

function AlternatesInput() {
  const { fields, append, remove } = useFieldArray({ name: 'alternate_contacts' });

  return (
    <>
      {fields.map(({ id }, index) => {
        const prefix = `alternate_contacts.${index}.`;

        return (
          <EntryPanel
            key={id}
            name={`Alternate Contact ${index + 1}`}
            onRemove={() => remove(index)}
          >
            <FormColumns>
              <AlternateInput prefix={prefix} source="alternate_name" />
              <AlternateInput prefix={prefix} source="alternate_relationship" />
              <AlternateInput prefix={prefix} source="alternate_email" label="Email" />
              <PhoneInputs source={`${prefix}alternate_phone`} />
            </FormColumns>
          </EntryPanel>
        );
      })}
      <FullWidth>
        <Button startIcon={<Add />} onClick={() => append(BLANK_ALTERNATE)}>
          Add Alternate Contact
        </Button>
      </FullWidth>
    </>
  );
}

const { personal_street_address, personal_postal_code } = COMMAND_FIELDS.CorrectContact;

/** Any address, at `prefix` + `_street_address` and so on. */
export function AddressInputs({ prefix }: { prefix: string }) {
  return (
    <>
      <FieldInput source={`${prefix}_street_address`} field={personal_street_address} />
      <InputRow>
        <FloorAndUnitInputs prefix={prefix} />
        <FieldInput source={`${prefix}_postal_code`} field={personal_postal_code} />
      </InputRow>
    </>
  );
}

/** `strict` marks the email and the phone as required, as they are of a new tenant. */
export function ContactSection({ strict }: { strict?: boolean }) {
  return (
    <FormSection title="Contact Details">
      <Input source="personal_email" required={strict} />
      <PhoneInputs source="personal_phone" required={strict} />
      <AddressInputs prefix="personal" />
      <AlternatesInput />
    </FormSection>
  );
}

export function BankingInputs({ autoFocus }: { autoFocus?: boolean }) {
  return (
    <>
      <Input source="banking_bank_name" autoFocus={autoFocus} />
      <Input source="banking_account_number" />
      <Input source="banking_account_name" />
      <Input source="banking_bic" hint="For payment files. DBS, POSB, OCBC and UOB need none" />
    </>
  );
}

export function BankingSection() {
  if (!hasPermission('read_finances')) return null;
  return (
    <FormSection title="Banking Details">
      <BankingInputs />
    </FormSection>
  );
}

export function BillingSection() {
  return (
    <FormSection title="Billing Details">
      <AddressInputs prefix="billing" />
      <Input source="billing_city" label="City" />
      <Input source="billing_country" label="Country" />
    </FormSection>
  );
}
