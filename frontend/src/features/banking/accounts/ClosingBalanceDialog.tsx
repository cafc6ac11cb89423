import { Typography } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import { formatMonth, lastDayOf } from '../../../../../common/months';
import type { BankReconciliation } from '../../../api/generated/types';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { SuggestionHint } from '../../../ui/form/SuggestionHint';

const Input = inputFor('SetClosingBalance');

export function ClosingBalanceDialog({ reconciliation }: { reconciliation: BankReconciliation }) {
  const { account, month, statement_date, statement_balance } = reconciliation;
  const lastDay = lastDayOf(month);
  const isKnown = statement_date === lastDay;

  const earlier = statement_date && statement_balance !== null && (
    <SuggestionHint source="balance" value={statement_balance} shown="the same">
      It was {formatDollars(statement_balance)} on {formatDay(statement_date)}.
    </SuggestionHint>
  );

  return (
    <FormDialog
      narrow
      title={`Closing Balance for ${formatMonth(month)}`}
      submitLabel="Save Balance"
      failureMessage="Failed to save the closing balance."
      successMessage="Closing balance saved"
      initialValues={{ month, balance: isKnown ? statement_balance : null }}
      save={useCommand(`money-accounts/${account.id}/set-closing-balance`)}
    >
      <Typography>
        Copy from the bank's statement what {account.label} held at the end of {formatDay(lastDay)}.
      </Typography>
      <Input source="balance" hint={isKnown ? 'Leave it empty to clear it' : earlier} />
    </FormDialog>
  );
}
