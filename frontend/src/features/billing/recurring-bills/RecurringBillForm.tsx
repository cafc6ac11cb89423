import { useWatch } from 'react-hook-form';
import { DAYS_TO_PAY } from '../../../../../common/billing';
import { dayInSingapore } from '../../../../../common/calendar';
import type { RecurringBill } from '../../../api/generated/types';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputDay, useInputValue } from '../../../ui/form/suggestions';
import { AccountPicker } from '../../journal/chart/AccountPicker';
import { OverheadAccountPicker, OwnerSwitch, PayeeInputs } from '../bills/bill-inputs';
import { RaisedBillsPanel } from '../bills/RaisedBillsPanel';
import { describeMonthly } from './schedule-text';

const Input = inputFor('CreateRecurringBill');

interface Values extends Partial<RecurringBill> {
  /** These two only choose which inputs show; they are never sent. */
  belongs_to: 'property' | 'company';
  payee_resource: string;
}

/** The terms that an edit can change. What was typed and then hidden is not sent. */
function termsOf(values: Values) {
  const { description, amount, account, payee_id, first_date, last_date, days_to_pay } = values;
  const category = values.belongs_to === 'property' && { category: values.category };
  return {
    description,
    amount,
    ...category,
    account,
    payee_id,
    first_date,
    last_date,
    days_to_pay,
  };
}

function newScheduleOf(values: Values) {
  const { belongs_to, property_id } = values;
  return {
    ...termsOf(values),
    ...(belongs_to === 'company' ? { overhead: true } : { property_id }),
  };
}

function Effect({ id }: { id?: string }) {
  const values = useWatch() as Values;
  const isFilledIn = useInputDay('first_date') && values.amount && values.description;
  const body = id ? termsOf(values) : newScheduleOf(values);

  return (
    <RaisedBillsPanel
      path={id ? `recurring-bills/${id}/correct` : 'recurring-bills'}
      body={isFilledIn ? body : null}
    >
      {id ? 'Bills that are raised already stay as they are.' : undefined}
    </RaisedBillsPanel>
  );
}

function Inputs({ id }: { id?: string }) {
  const isOverhead = useInputValue('belongs_to') === 'company';
  const hasAccount = useInputValue('account') !== null;
  const firstDate = useInputDay('first_date');

  return (
    <>
      <FormSection title="What It Is For">
        {!id && <OwnerSwitch />}
        {!id && !isOverhead && <Input source="property_id" required />}
        {isOverhead ? (
          <OverheadAccountPicker />
        ) : (
          <>
            <Input source="category" required={!hasAccount} />
            <AccountPicker hint="The category's own, if left blank" />
          </>
        )}
        <Input source="description" placeholder={isOverhead ? 'Office rent' : 'Broadband'} />
        <Input source="amount" />
      </FormSection>
      <FormSection title="When">
        <Input source="first_date" hint={firstDate && describeMonthly(firstDate)} />
        <Input source="last_date" hint="Leave it empty for no end" />
        <Effect id={id} />
      </FormSection>
      <FormSection title="Whom to Pay">
        <PayeeInputs />
        <Input source="days_to_pay" hint={`${DAYS_TO_PAY}, if left blank`} />
      </FormSection>
    </>
  );
}

export default function RecurringBillForm({ record, ...props }: FormProps<'recurring-bills'>) {
  const payee_resource = record?.payee?.resource ?? 'vendors';

  if (!record) {
    const blank: Values = { belongs_to: 'company', payee_resource, first_date: dayInSingapore() };
    return (
      <CreateDialog {...props} initialValues={blank} toBody={newScheduleOf}>
        <Inputs />
      </CreateDialog>
    );
  }

  const values: Values = {
    ...record,
    belongs_to: record.overhead ? 'company' : 'property',
    payee_resource,
  };
  return (
    <EditDialog {...props} record={record} initialValues={values} toBody={termsOf}>
      <Inputs id={record.id} />
    </EditDialog>
  );
}
