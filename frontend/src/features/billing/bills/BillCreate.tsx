import { useRef, useState } from 'react';
import { BooleanInput } from 'react-admin';
import { ACCOUNTS } from '../../../../../common/billing';
import { dayInSingapore } from '../../../../../common/calendar';
import type { Bill } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { useCreateRecord } from '../../../records/commands/record-writes';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog } from '../../../records/form/RecordDialog';
import type { CreateProps } from '../../../records/registry/definitions';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputValue } from '../../../ui/form/suggestions';
import { QueuedFiles } from '../../documents/QueuedFiles';
import { useUploadQueue } from '../../documents/upload-queue';
import UploadDialog from '../../documents/UploadDialog';
import { AccountPicker } from '../../journal/chart/AccountPicker';
import { OverheadAccountPicker, OwnerSwitch, PayeeInputs } from './bill-inputs';
import { toBillBody, type BillValues } from './bill-values';
import { BillWarnings } from './BillWarnings';
import { RepeatDialog } from './RepeatDialog';

const Input = inputFor('EnterBill');

const CATEGORY_HINTS: Record<string, string> = {
  rent: "A rent run raises each lease's monthly rent by itself",
  commission: 'For a tenancy, add it under Commissions instead',
};

/** Shows only for a property that has had a renovation. */
function RenovationInput() {
  const property_id = useInputValue<string>('property_id');
  const isChosen = useInputValue('renovation_id') !== null;
  const { total } = useAllRecords(
    'renovations',
    { property_id },
    { enabled: property_id !== null },
  );
  if (!isChosen && !total) return null;

  return (
    <Input
      source="renovation_id"
      hint="The bill counts in its budget"
      picker={{ filter: property_id ? { property_id } : {} }}
    />
  );
}

function PropertyInputs() {
  const category = useInputValue<string>('category') ?? '';
  const hasAccount = useInputValue('account') !== null;
  const isRenovation = useInputValue('renovation_id') !== null && !category;

  return (
    <>
      <Input source="property_id" required />
      <RenovationInput />
      <Input
        source="category"
        required={!hasAccount && !isRenovation}
        hint={CATEGORY_HINTS[category]}
      />
      {category === 'utilities' && (
        <>
          <Input source="period_start" hint="It can be recharged to those who lived there then" />
          <Input source="period_end" isPosted hint="The bill counts in the month of this day" />
        </>
      )}
      <AccountPicker
        hint={`${isRenovation ? ACCOUNTS.renovation.name : "The category's own"}, if left blank`}
      />
    </>
  );
}

function OwnerInputs({ hasProperty }: { hasProperty: boolean }) {
  const isOverhead = useInputValue('belongs_to') === 'company';

  return (
    <>
      {!hasProperty && <OwnerSwitch />}
      {isOverhead ? <OverheadAccountPicker /> : <PropertyInputs />}
    </>
  );
}

/** A bill for utilities counts in the month in which its period ends. */
function BillDateInput() {
  const isUtilities = useInputValue('category') === 'utilities';
  const hasPeriod = Boolean(useInputValue('period_end'));
  return <Input source="date" label="Bill Date" isPosted={!(isUtilities && hasPeriod)} />;
}

const entityOf = ({ id }: Bill) => ({ entity_type: 'bill', entity_id: id });

export default function BillCreate(props: CreateProps<'bills'>) {
  const create = useCreateRecord<Bill>('bills');
  const uploads = useUploadQueue({ offersPhoto: false });
  const openDialog = useOpenDialog();
  const [isSaving, setSaving] = useState(false);
  const isUploaded = useRef(false);
  const repeats = useRef(false);

  /** The bill stands even if its files fail, since saving the form again would enter it twice. */
  async function save(values: BillValues): Promise<Bill> {
    setSaving(true);
    repeats.current = Boolean(values.repeats);
    const bill = await create(toBillBody(values)).catch((error: unknown) => {
      setSaving(false);
      throw error;
    });
    isUploaded.current = await uploads.send({ document_type: 'Invoice', ...entityOf(bill) }).then(
      () => true,
      () => false,
    );
    return bill;
  }

  function offerUploadAgain(bill: Bill) {
    const error = `${bill.bill_number} is entered, but its files were not all uploaded. Try again`;
    const unsent = uploads.queue.map((one) => ({ ...one, error }));
    openDialog(<UploadDialog entity={entityOf(bill)} suggestedType="Invoice" unsent={unsent} />);
  }

  function openNextStep(bill: Bill) {
    if (!isUploaded.current) offerUploadAgain(bill);
    else if (repeats.current) openDialog(<RepeatDialog bill={bill} />);
  }

  return (
    <CreateDialog<'bills', BillValues>
      {...props}
      verb="Enter"
      initialValues={{
        belongs_to: 'property',
        payee_resource: 'vendors',
        date: dayInSingapore(),
        repeats: false,
      }}
      save={save}
      onSaved={openNextStep}
      submitDisabled={uploads.queue.some(({ isRefused }) => isRefused)}
      hasPendingFiles={uploads.queue.length > 0}
    >
      <FormSection title="What It Is For">
        <OwnerInputs hasProperty={Boolean(props.defaults?.property_id)} />
        <Input source="description" />
        <Input source="amount" />
      </FormSection>
      <FormSection title="Whom to Pay, and When">
        <PayeeInputs />
        <BillDateInput />
        <Input source="due_date" hint="14 days later, if left blank" />
        <Input source="reference" hint="The payee's own number for it" />
        <BooleanInput
          source="repeats"
          label="Repeat Monthly"
          helperText="You confirm the later bills next"
        />
        <BillWarnings isSaving={isSaving} />
      </FormSection>
      <FormSection title="Their Invoice">
        <QueuedFiles uploads={uploads} />
      </FormSection>
    </CreateDialog>
  );
}
