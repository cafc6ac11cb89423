import {
  Alert,
  Button,
  Card,
  DialogActions,
  LinearProgress,
  TextField,
  Typography,
} from '@mui/material';
import { useState } from 'react';
import { FIRST_BANK_ACCOUNT } from '../../../../../common/banking';
import { formatDay } from '../../../../../common/calendar';
import type { BankAccount, MoneyAccount, StatementImport } from '../../../api/generated/types';
import { useJson } from '../../../api/reads';
import { messageOf } from '../../../api/request';
import { Fact, Facts } from '../../../ui/cards/Facts';
import { useCloseDialog } from '../../../ui/dialogs/DialogHost';
import { TaskDialog } from '../../../ui/dialogs/TaskDialog';
import { FormColumns } from '../../../ui/form/FormSection';
import { formatCount, formatNumber } from '../../../ui/format';
import { isOpenBankAccount, useMoneyAccounts } from '../../billing/shared/bank-accounts';
import { figuresStyle, Warnings } from './ParsedStatement';
import { useStatementUpload } from './statement-upload';
import { StatementInputs } from './StatementInputs';

interface AccountChoice {
  name: string;
  isNew: boolean;
}

interface AccountInputsProps {
  accounts: MoneyAccount[];
  choice: AccountChoice;
  onChange: (choice: AccountChoice) => void;
}

function AccountInputs({ accounts, choice, onChange }: AccountInputsProps) {
  const { name, isNew } = choice;
  const { data: imported = [] } = useJson<BankAccount[]>('bank-accounts');
  const known = isNew ? undefined : imported.find((account) => account.name === name);

  return (
    <FormColumns>
      {accounts.length > 0 && (
        <TextField
          select
          label="Bank Account"
          value={isNew ? '' : name}
          helperText={known && `Imported up to ${formatDay(known.last_date)}`}
          onChange={({ target }) => onChange({ name: target.value, isNew: target.value === '' })}
          slotProps={{ select: { native: true } }}
        >
          {accounts.map((account) => (
            <option key={account.name}>{account.name}</option>
          ))}
          <option value="">A new account...</option>
        </TextField>
      )}
      {isNew && (
        <TextField
          required
          label="Account Name"
          value={name}
          helperText="Your own name for it, such as DBS Current"
          onChange={({ target }) => onChange({ name: target.value, isNew })}
          slotProps={{ htmlInput: { maxLength: 100, autoComplete: 'off' } }}
        />
      )}
    </FormColumns>
  );
}

function Summary({ imported, duplicates, matched, bank_account, warnings }: StatementImport) {
  return (
    <>
      <Typography role="status">
        {formatCount(imported, 'line')} imported to {bank_account}.
      </Typography>
      <Warnings warnings={warnings} />
      <Card sx={figuresStyle}>
        <Facts>
          <Fact label="Matched by Reference" value={formatNumber(matched)} />
          <Fact label="To Do" value={formatNumber(imported - matched)} />
          <Fact label="Already Imported" value={formatNumber(duplicates)} />
        </Facts>
      </Card>
    </>
  );
}

interface ImportDialogProps {
  /** The account that is chosen at first, if not the main one. */
  accountName?: string;
  onClosed?: () => void;
}

export function ImportDialog({ accountName, onClosed }: ImportDialogProps) {
  const closeDialog = useCloseDialog();
  const accounts = useMoneyAccounts().accounts.filter(
    (one) => isOpenBankAccount(one) || (!one.is_cash && one.name === accountName),
  );
  const usual = accountName ?? accounts.find(({ is_main }) => is_main)?.name;
  const [choice, setChoice] = useState<AccountChoice>();
  const account = choice ?? { name: usual ?? FIRST_BANK_ACCOUNT, isNew: !usual };
  const statement = useStatementUpload(account.name.trim());
  const { saving, preview, isReady } = statement;
  const finish = () => {
    closeDialog();
    onClosed?.();
  };
  const close = saving.isPending ? undefined : finish;
  const count = preview.data?.imported;
  const what = count ? formatCount(count, 'Line') : 'Balances';

  function body() {
    if (saving.data) return <Summary {...saving.data} />;
    if (saving.isPending) return <LinearProgress aria-label="Importing the statement" />;
    return (
      <StatementInputs
        statement={statement}
        account={<AccountInputs accounts={accounts} choice={account} onChange={setChoice} />}
      />
    );
  }

  return (
    <TaskDialog title="Import Statement" body={body()} onClose={close}>
      {saving.error && (
        <Alert severity="error" sx={{ flexShrink: 0, px: 3, borderRadius: 0 }}>
          {messageOf(saving.error)} Trying again imports no line twice.
        </Alert>
      )}
      {saving.data ? (
        <DialogActions key="done">
          <Button autoFocus variant="contained" onClick={close}>
            Done
          </Button>
        </DialogActions>
      ) : (
        <DialogActions>
          <Button variant="outlined" color="inherit" disabled={saving.isPending} onClick={close}>
            Cancel
          </Button>
          <Button
            variant="contained"
            disabled={!isReady || !account.name.trim() || saving.isPending}
            onClick={() => saving.mutate()}
          >
            {saving.isPending ? 'Importing...' : `Import ${isReady ? what : ''}`}
          </Button>
        </DialogActions>
      )}
    </TaskDialog>
  );
}
