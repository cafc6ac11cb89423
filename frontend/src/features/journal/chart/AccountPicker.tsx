import type { ReactNode } from 'react';
import { AutocompleteInput } from 'react-admin';
import type { AccountType } from '../../../../../common/billing';
import type { Account } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { useInputValue } from '../../../ui/form/suggestions';

const GROUPS: Record<AccountType, string> = {
  cost: 'Costs',
  income: 'Income',
  asset: 'Assets',
  liability: 'Liabilities',
  equity: 'Equity',
};

/** The accounts that a bill or a bank line may name, retired ones included. */
export function usePostableAccounts(): Account[] | undefined {
  return useAllRecords('accounts', { is_postable: 'true' }, { sortBy: 'rank' }).data;
}

interface AccountPickerProps {
  source?: string;
  label?: string;
  required?: boolean;
  hint?: ReactNode;
  autoFocus?: boolean;
  /** The types to offer, the likeliest first. */
  types?: AccountType[];
  /** The codes to leave out. */
  except?: string[];
}

/** Chooses an account of the chart, and holds its code. A retired one shows only if it is chosen. */
export function AccountPicker(props: AccountPickerProps) {
  const { source = 'account', label = 'Account', required, hint, except = [] } = props;
  const { types = ['cost', 'income', 'asset', 'liability', 'equity'] } = props;
  const accounts = usePostableAccounts();
  const chosen = useInputValue<string>(source);

  const isOffered = ({ code, status }: Account) =>
    code === chosen || (status === 'active' && !except.includes(code));
  const choices = types.flatMap(
    (type) => accounts?.filter((account) => account.type === type && isOffered(account)) ?? [],
  );

  return (
    <AutocompleteInput
      source={source}
      label={label}
      isRequired={required}
      helperText={hint ?? false}
      choices={choices}
      isPending={!accounts}
      optionValue="code"
      translateChoice={false}
      groupBy={({ type }: Account) => GROUPS[type]}
      // A refused form focuses this input, and an open list would hide the error.
      openOnFocus={false}
      noOptionsText="No accounts found"
      TextFieldProps={{ placeholder: 'Search accounts...', autoFocus: props.autoFocus }}
    />
  );
}
