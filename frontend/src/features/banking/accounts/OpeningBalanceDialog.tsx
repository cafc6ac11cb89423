import { Typography } from '@mui/material';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { MoneyAccount, SuggestedOpening } from '../../../api/generated/types';
import { useCommandPreview } from '../../../records/commands/CommandPreviewPanel';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { useInputValue } from '../../../ui/form/suggestions';

const Input = inputFor('SetOpeningBalance');

export function OpeningInputs() {
  return (
    <>
      <Input source="opening_date" hint="The first day of the first statement that you reconcile" />
      <Input source="opening_balance" hint="What the account held at the start of that day" />
    </>
  );
}

function OpeningPreview({ path }: { path: string }) {
  const opening_date = useInputValue<string>('opening_date');
  const opening_balance = useInputValue<number>('opening_balance');
  const isComplete = opening_date !== null && opening_balance !== null;
  const preview = useCommandPreview(path, isComplete ? { opening_date, opening_balance } : null);
  if (!isComplete) return null;

  return (
    <ServerPreviewPanel title="What this will do" preview={preview}>
      {({ warnings }) =>
        [
          `The account starts ${formatDay(opening_date)} with ${formatDollars(opening_balance)}, against Opening equity`,
          ...warnings,
        ].map((sentence) => (
          <Typography key={sentence} variant="body2">
            {sentence}.
          </Typography>
        ))
      }
    </ServerPreviewPanel>
  );
}

interface OpeningBalanceDialogProps {
  account: MoneyAccount;
  suggested?: SuggestedOpening | null;
}

export function OpeningBalanceDialog({ account, suggested }: OpeningBalanceDialogProps) {
  const path = `money-accounts/${account.id}/set-opening-balance`;
  const { opening_date, opening_balance } = suggested ?? account;

  return (
    <FormDialog
      narrow
      title={`Opening Balance of ${account.name}`}
      submitLabel="Post Opening Balance"
      failureMessage="Failed to post the opening balance."
      successMessage="Opening balance posted"
      initialValues={{ opening_date, opening_balance, version: account.version }}
      save={useCommand(path)}
    >
      <OpeningInputs />
      <OpeningPreview path={path} />
    </FormDialog>
  );
}
