import { FloorAndUnit } from '../../shared/form/FloorAndUnit';
import { FormSection, Inline } from '../../shared/form/FormSection';
import { Text } from '../../shared/form/inputs';
import { AlternatesInput } from './AlternatesInput';
import { PhoneInputs } from './PhoneInputs';

function AddressInputs({ prefix }: { prefix: 'personal' | 'billing' }) {
  return (
    <>
      <Text source={`${prefix}_street_address`} label="Street Address" />
      <Inline>
        <FloorAndUnit prefix={prefix} />
        <Text source={`${prefix}_postal_code`} label="Postal Code" />
      </Inline>
    </>
  );
}

/** `strict` marks the email and the phone as required, as they are of a new tenant. */
export function ContactSection({ strict }: { strict?: boolean }) {
  return (
    <FormSection title="Contact Details">
      <Text source="personal_email" label="Email" type="email" required={strict} />
      <PhoneInputs source="personal_phone" required={strict} />
      <AddressInputs prefix="personal" />
      <AlternatesInput />
    </FormSection>
  );
}

export function BankingSection() {
  return (
    <FormSection title="Banking Details">
      <Text source="banking_bank_name" label="Bank Name" />
      <Text source="banking_account_number" label="Account Number" />
      <Text source="banking_account_name" label="Account Name" />
    </FormSection>
  );
}

export function BillingSection() {
  return (
    <FormSection title="Billing Details">
      <AddressInputs prefix="billing" />
      <Text source="billing_city" label="City" />
      <Text source="billing_country" label="Country" />
    </FormSection>
  );
}
