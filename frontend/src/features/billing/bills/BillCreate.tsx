import { TextInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { dayInSingapore } from '../../../../../common/calendar';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog } from '../../../records/form/RecordDialog';
import { RecordPicker } from '../../../records/form/RecordPicker';
import type { CreateProps } from '../../../records/registry/definitions';
import { ChoiceOptions } from '../../../ui/ChoiceSelect';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { contactPicker, type ContactResource } from '../../people/contacts/kind';
import { companyOf } from '../shared/payee';

const Input = inputFor('EnterBill');

const TYPES = [
  { id: 'vendors', name: 'Vendor' },
  { id: 'landlords', name: 'Landlord' },
  { id: 'agents', name: 'Agent' },
  { id: 'tenants', name: 'Tenant' },
  { id: 'others', name: 'Other Contact' },
];

/** `payee_resource` only chooses the directory to search; it is never sent. */
function PayeeInputs() {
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

interface BillValues {
  payee_resource: string;
  date: string;
  category?: string;
  period_start?: string;
  period_end?: string;
}

const CATEGORY_HINTS: Record<string, string> = {
  rent: "A rent run raises each lease's monthly rent by itself",
  commission: 'For a tenancy, add it under Commissions instead',
};

function CategoryInputs() {
  const category = useInputValue<string>('category') ?? '';

  return (
    <>
      <Input source="category" hint={CATEGORY_HINTS[category]} />
      {category === 'utilities' && (
        <>
          <Input source="period_start" hint="It can be recharged to those who lived there then" />
          <Input source="period_end" hint="The bill counts in the month of this day" />
        </>
      )}
    </>
  );
}

/** A period that was typed and then hidden by a change of category is not sent. */
function toBillBody({ payee_resource, period_start, period_end, ...bill }: BillValues) {
  return bill.category === 'utilities' ? { ...bill, period_start, period_end } : bill;
}

export default function BillCreate(props: CreateProps<'bills'>) {
  const initialValues: BillValues = { date: dayInSingapore(), payee_resource: 'vendors' };
  return (
    <CreateDialog {...props} verb="Enter" initialValues={initialValues} toBody={toBillBody}>
      <FormSection title="What It Is For">
        <Input source="property_id" />
        <CategoryInputs />
        <Input source="description" />
        <Input source="amount" />
      </FormSection>
      <FormSection title="Whom to Pay, and When">
        <PayeeInputs />
        <Input source="date" label="Bill Date" />
        <Input source="due_date" hint="14 days later, if left blank" />
        <Input source="reference" hint="The payee's own number for it" />
      </FormSection>
    </CreateDialog>
  );
}
