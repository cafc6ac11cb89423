import { useWatch } from 'react-hook-form';
import { inputFor } from '../../../records/form/FieldInput';
import { CreateDialog, EditDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { ModeSwitch } from '../../../ui/form/ModeSwitch';
import { CategoryInputs } from '../posting/CategoryInputs';
import { BLANK_CHOICE, type Choice, fieldsOf, KINDS } from '../posting/choice';
import { OwnAccountPicker } from '../posting/OwnAccountPicker';
import { describeDirection } from './rule-text';

const Input = inputFor('CreateBankRule');

interface RuleValues extends Choice {
  description: string;
  direction: string;
}

const BLANK: RuleValues = {
  description: '',
  direction: 'out',
  kind: 'categorise',
  ...BLANK_CHOICE,
};

const toBody = (values: RuleValues) => ({
  description: values.description,
  direction: values.direction,
  ...BLANK_CHOICE,
  ...fieldsOf(values),
});

function Inputs() {
  const { kind, direction } = useWatch<RuleValues>();
  const isMoneyIn = direction === 'in';

  return (
    <>
      <Input source="description" hint="A line must have all of them, in any order" autoFocus />
      <Input source="direction" choiceLabel={describeDirection} />
      <ModeSwitch source="kind" label="Suggest a" modes={KINDS} />
      {kind === 'transfer' ? (
        <OwnAccountPicker label={isMoneyIn ? 'From Account' : 'To Account'} />
      ) : (
        <CategoryInputs isMoneyIn={isMoneyIn} />
      )}
    </>
  );
}

export default function RuleForm({ resource, record }: FormProps<'bank-rules'>) {
  const dialog = { resource, toBody, narrow: true, children: <Inputs /> };
  if (!record) return <CreateDialog {...dialog} initialValues={BLANK} />;

  const values: RuleValues = {
    ...record,
    kind: record.bank_account_id ? 'transfer' : 'categorise',
  };
  return <EditDialog {...dialog} record={record} initialValues={values} />;
}
