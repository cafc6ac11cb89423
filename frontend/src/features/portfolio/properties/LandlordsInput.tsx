import { inputFor } from '../../../records/form/FieldInput';
import { ContactInputs } from '../../people/contacts/inputs/ContactInputs';
import { PeopleInput } from '../../people/contacts/PeopleInput';
import { hasPermission } from '../../../records/registry/registry';
import { LANDLORDS_FIELD } from './property-form';

const Input = inputFor('LandlordEntry');

function NewLandlordInputs({ prefix }: { prefix: string }) {
  return (
    <>
      <ContactInputs prefix={prefix} />
      {hasPermission('read_finances') && (
        <>
          <Input prefix={prefix} source="banking_bank_name" />
          <Input prefix={prefix} source="banking_account_number" />
        </>
      )}
    </>
  );
}

export function LandlordsInput() {
  return (
    <PeopleInput
      field={LANDLORDS_FIELD}
      role="Landlord"
      resource="landlords"
      newPersonInputs={NewLandlordInputs}
    />
  );
}
