import { AutocompleteInput } from 'react-admin';
import { useInputValue } from '../../../ui/form/suggestions';
import { useMoneyAccounts } from '../../billing/shared/bank-accounts';

interface OwnAccountPickerProps {
  label: string;
  /** The name of the account to leave out. */
  except?: string;
  autoFocus?: boolean;
}

/** Chooses the other side of a transfer: one of the company's bank accounts, or its cash. */
export function OwnAccountPicker({ label, except, autoFocus }: OwnAccountPickerProps) {
  const { accounts, isPending } = useMoneyAccounts();
  const chosen = useInputValue<string>('bank_account_id');
  const choices = accounts.filter(
    ({ id, name, is_archived }) => id === chosen || (!is_archived && name !== except),
  );

  return (
    <AutocompleteInput
      source="bank_account_id"
      label={label}
      isRequired
      helperText="Add any that is missing under Bank Accounts"
      choices={choices}
      isPending={isPending}
      translateChoice={false}
      openOnFocus={false}
      noOptionsText="No bank accounts found"
      TextFieldProps={{ placeholder: 'Search bank accounts...', autoFocus }}
    />
  );
}
