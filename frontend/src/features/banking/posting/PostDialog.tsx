import { Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { formatDay } from '../../../../../common/calendar';
import { formatDollars } from '../../../../../common/money';
import type { BankLine } from '../../../api/generated/types';
import { ApiError } from '../../../api/request';
import { useCommandPreview } from '../../../records/commands/CommandPreviewPanel';
import { ServerPreviewPanel } from '../../../records/commands/PreviewPanel';
import { PreviewWarnings } from '../../../records/commands/PreviewWarnings';
import { useCommand } from '../../../records/commands/writes';
import { inputFor } from '../../../records/form/FieldInput';
import { FormDialog } from '../../../records/form/FormDialog';
import { CheckboxInput } from '../../../ui/form/CheckboxInput';
import { ModeSwitch } from '../../../ui/form/ModeSwitch';
import { useMoneyAccounts } from '../../billing/shared/bank-accounts';
import { usePostableAccounts } from '../../journal/chart/AccountPicker';
import { LineSummary } from '../LineSummary';
import { CategoryInputs } from './CategoryInputs';
import { BLANK_CHOICE, type Choice, fieldsOf, KINDS } from './choice';
import { OwnAccountPicker } from './OwnAccountPicker';
import { lastingWords } from './rule-words';

const Input = inputFor('CategoriseBankLine');

interface PostValues extends Choice {
  amount: number | null;
  remember: boolean;
  rule_description: string;
}

const useValues = () => useWatch<PostValues>() as PostValues;

const bodyOf = (values: PostValues) => ({
  ...fieldsOf(values),
  amount: values.amount,
  rule_description: values.remember ? values.rule_description : null,
});

function Effect({ line }: { line: BankLine }) {
  const values = useValues();
  const category = usePostableAccounts()?.find(({ code }) => code === values.account);
  const other = useMoneyAccounts().accounts.find(({ id }) => id === values.bank_account_id);
  const isTransfer = values.kind === 'transfer';
  const name = (isTransfer ? other : category)?.name;
  const preview = useCommandPreview(
    `bank-lines/${line.id}/${values.kind}`,
    name ? bodyOf(values) : null,
  );

  const amount = formatDollars(values.amount ?? line.unmatched);
  const [from, to] = line.amount > 0 ? [name, line.bank_account] : [line.bank_account, name];
  return (
    <ServerPreviewPanel title="What this will do" preview={preview}>
      {({ warnings }) => (
        <>
          <Typography>
            {isTransfer
              ? `${amount} moves from ${from} to ${to}. It counts once, though two statements may show it.`
              : `${amount} ${line.amount > 0 ? 'in' : 'out'} is posted to ${name} on ${formatDay(line.date)}.`}
          </Typography>
          <PreviewWarnings warnings={warnings} />
        </>
      )}
    </ServerPreviewPanel>
  );
}

function Inputs({ line }: { line: BankLine }) {
  const { kind, remember } = useValues();
  const isMoneyIn = line.amount > 0;

  return (
    <>
      {kind === 'transfer' ? (
        <OwnAccountPicker
          label={isMoneyIn ? 'From Account' : 'To Account'}
          except={line.bank_account}
          autoFocus
        />
      ) : (
        <CategoryInputs isMoneyIn={isMoneyIn} autoFocus />
      )}
      <Input source="amount" hint={`${formatDollars(line.unmatched)} if left empty`} />
      <CheckboxInput source="remember" label="Suggest this for similar lines" />
      {remember && (
        <Input
          source="rule_description"
          label="Lines With These Words"
          required
          hint="Keep only the words that are the same each time"
        />
      )}
    </>
  );
}

interface PostDialogProps {
  line: BankLine;
  kind: Choice['kind'];
  onSaved: (line: BankLine) => void;
}

/** Posts a line that has no receipt or payment: to an account of the chart, or as a transfer. */
export function PostDialog({ line, kind, onSaved }: PostDialogProps) {
  const send = {
    categorise: useCommand<BankLine>(`bank-lines/${line.id}/categorise`),
    transfer: useCommand<BankLine>(`bank-lines/${line.id}/transfer`),
  };
  const initialValues: PostValues = {
    kind,
    ...BLANK_CHOICE,
    amount: null,
    remember: false,
    rule_description: lastingWords(line.description),
  };

  function save(values: PostValues) {
    if (values.remember && !values.rule_description?.trim()) {
      throw new ApiError('', 400, { rule_description: 'Give at least one word' });
    }
    return send[values.kind]({ ...bodyOf(values), version: line.version });
  }

  return (
    <FormDialog
      narrow
      maxWidth="sm"
      title={`Post ${line.line_number}`}
      submitLabel="Post"
      pendingLabel="Posting..."
      failureMessage="Failed to post the line."
      initialValues={initialValues}
      save={save}
      onSaved={onSaved}
    >
      <LineSummary line={line} />
      <ModeSwitch source="kind" label="Post it as" modes={KINDS} />
      <Inputs line={line} />
      <Effect line={line} />
    </FormDialog>
  );
}
