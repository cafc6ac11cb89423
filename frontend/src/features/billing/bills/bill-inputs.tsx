import { TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { RecordPicker } from '../../../records/form/RecordPicker';
import { ChoiceOptions } from '../../../ui/ChoiceSelect';
import { FullWidth } from '../../../ui/form/FormSection';
import { ModeSwitch } from '../../../ui/form/ModeSwitch';
import { useInputValue } from '../../../ui/form/suggestions';
import { AccountPicker } from '../../journal/chart/AccountPicker';
import { contactPicker, type ContactResource } from '../../people/contacts/kind';
import { companyOf } from '../shared/payee';

/* The inputs that a bill and a recurring bill share. */

const TYPES = [
  { id: 'vendors', name: 'Vendor' },
  { id: 'landlords', name: 'Landlord' },
  { id: 'agents', name: 'Agent' },
  { id: 'tenants', name: 'Tenant' },
  { id: 'others', name: 'Other Contact' },
];

/** `payee_resource` only chooses the directory to search; it is never sent. */
export function PayeeInputs() {
  const { setValue } = useFormContext();
  const resource = useInputValue<ContactResource>('payee_resource') ?? 'vendors';

  return (
    <>
      <TextInput
        source="payee_resource"
        label="Payee Type"
        helperText={false}
        select
        slotProps={{ select: { native: true } }}
        onChange={() => setValue('payee_id', null)}
      >
        <ChoiceOptions choices={TYPES} />
      </TextInput>
      <RecordPicker
        key={resource}
        source="payee_id"
        label="Payee"
        resource={resource}
        picker={contactPicker(companyOf)}
      />
    </>
  );
}

const OWNERS = [
  { id: 'property', name: 'A Property' },
  { id: 'company', name: 'The Company' },
];

export function OwnerSwitch() {
  return (
    <FullWidth>
      <ModeSwitch source="belongs_to" label="Whose cost it is" modes={OWNERS} />
    </FullWidth>
  );
}

export function OverheadAccountPicker() {
  return (
    <AccountPicker required except={['rent_cost']} hint="An overhead is in no property's margin" />
  );
}
