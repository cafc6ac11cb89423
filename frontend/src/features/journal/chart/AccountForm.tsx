import { inputFor } from '../../../records/form/FieldInput';
import { RecordDialog } from '../../../records/form/RecordDialog';
import type { FormProps } from '../../../records/registry/definitions';
import { FormSection } from '../../../ui/form/FormSection';
import { useInputValue, useSuggestion } from '../../../ui/form/suggestions';

const Input = inputFor('CreateAddedAccount');

const MAX_CODE_LENGTH = 40;

/** `Legal & Audit` gives `legal_audit`. */
function codeFor(name: string | null): string | null {
  const words = name?.toLowerCase().match(/[a-z\d]+/g);
  return words?.join('_').slice(0, MAX_CODE_LENGTH) ?? null;
}

function FixedInputs() {
  useSuggestion('code', codeFor(useInputValue<string>('name')));

  return (
    <>
      <Input source="type" hint="It cannot be changed later" />
      <Input source="code" hint="Names it in exports and the API. It cannot be changed later" />
    </>
  );
}

export default function AccountForm(props: FormProps<'added-accounts'>) {
  return (
    <RecordDialog {...props} blank={{ type: 'cost' }}>
      <FormSection title="Account Details">
        <Input source="name" autoFocus />
        {!props.record && <FixedInputs />}
        <Input source="xero_code" hint="The account's code in your Xero organisation" />
      </FormSection>
    </RecordDialog>
  );
}
