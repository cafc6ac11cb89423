import SwapHoriz from '@mui/icons-material/SwapHorizOutlined';
import { Typography } from '@mui/material';
import { SelectInput } from 'react-admin';
import { CASH_ACCOUNT_ID, CASH_ACCOUNT_NAME } from '../../../../../common/banking';
import type { MoneyAccount } from '../../../api/generated/types';
import { useAllRecords } from '../../../api/reads';
import { ActionButton } from '../../../records/buttons/ActionButton';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { LinkFact } from '../../../records/links/RecordLink';
import type { RecordProps } from '../../../records/registry/definitions';
import { hasPermission, numberOf } from '../../../records/registry/registry';
import { useInputValue } from '../../../ui/form/suggestions';

const MoveInput = inputFor('MoveReceipt');

/** The bank accounts and cash, oldest first. A role that may not see them gets none. */
export function useMoneyAccounts() {
  const enabled = hasPermission('read_finances');
  const query = useAllRecords('money-accounts', {}, { sortBy: 'display_id', enabled });
  return { ...query, accounts: query.data ?? [] };
}

export const isOpenBankAccount = ({ is_cash, is_archived }: MoneyAccount) =>
  !is_cash && !is_archived;

/** For a receipt's or a payment's form. With one bank account there is nothing to ask. */
export function BankAccountInput({ label, prefix = '' }: { label: string; prefix?: string }) {
  const { accounts } = useMoneyAccounts();
  const isCash = useInputValue(`${prefix}payment_method`) === 'Cash';
  const usual = accounts.find((account) => (isCash ? account.is_cash : account.is_main));
  if (accounts.filter(isOpenBankAccount).length < 2) return null;

  return (
    <SelectInput
      source={`${prefix}bank_account_id`}
      label={label}
      choices={accounts.filter((account) => !account.is_archived)}
      emptyText={`As usual (${usual?.name ?? CASH_ACCOUNT_NAME})`}
      translateChoice={false}
      helperText={false}
      slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
    />
  );
}

export function BankAccountFact({ id }: { id: string | null }) {
  const { accounts } = useMoneyAccounts();
  const account = accounts.find((one) => (id ? one.id === id : one.is_main));
  if (!account) return null;

  const label = id === CASH_ACCOUNT_ID ? 'Account' : 'Bank Account';
  return <LinkFact label={label} page="money-accounts" id={account.id} value={account.name} />;
}

interface ChangeAccountProps {
  resource: string;
  id: string;
  /** Its display id. */
  reference: string;
}

export function ChangeAccountDialog({ resource, id, reference }: ChangeAccountProps) {
  return (
    <FormDialog
      narrow
      title={`Change the Account of ${reference}`}
      submitLabel="Change Account"
      failureMessage="Failed to change the account."
      successMessage={`${reference} moved`}
      initialValues={{}}
      save={useCommand(`${resource}/${id}/change-account`)}
    >
      <Typography>
        Choose where the money really was. The balances of both accounts change, and nothing else.
      </Typography>
      <MoveInput source="bank_account_id" label="Account" autoFocus />
    </FormDialog>
  );
}

type Transfers = 'receipts' | 'payments' | 'landlord-receipts' | 'booking-fees';

export function ChangeAccountButton<Name extends Transfers>({
  resource,
  record,
}: RecordProps<Name>) {
  if (useMoneyAccounts().accounts.length < 2 || record.voided_on) return null;
  const props = { resource, id: record.id, reference: numberOf(resource, record) ?? '' };
  return (
    <ActionButton
      action="edit"
      startIcon={<SwapHoriz />}
      resource={resource}
      dialog={<ChangeAccountDialog {...props} />}
    >
      Change Account
    </ActionButton>
  );
}
