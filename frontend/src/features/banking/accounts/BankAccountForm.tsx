import { inputFor } from '../../../records/form/FieldInput';
import { RecordDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { OpeningInputs } from './OpeningBalanceDialog';

const Input = inputFor('CreateBankAccount');

export default function BankAccountForm(props: FormProps<'money-accounts'>) {
  const { record } = props;

  return (
    <RecordDialog {...props}>
      <FormSection title="Account Details">
        <Input source="name" hint="Your own name for it, such as DBS Current" autoFocus />
        {!record?.is_cash && (
          <>
            <Input source="banking_bank_name" />
            <Input source="banking_account_number" />
            <Input source="banking_account_name" hint="As the bank has it, for payment files" />
          </>
        )}
        {record && !record.is_main && !record.is_cash && (
          <Input source="is_archived" hint="It keeps its balance, and no form offers it" />
        )}
      </FormSection>
      {!record && (
        <FormSection title="Opening Balance">
          <OpeningInputs />
        </FormSection>
      )}
    </RecordDialog>
  );
}
