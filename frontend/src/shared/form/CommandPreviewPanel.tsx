import { Alert, Box, Typography } from '@mui/material';
import { formatDollars, sumOf, toCents, toDollars } from '../../../../common/money';
import { formatMonth } from '../../../../common/months';
import { type Preview, usePreview } from '../../api/previews';
import type { components } from '../../api/schema';
import { Totals } from '../../money/Totals';
import { OutlookNote, PreviewedOutlook } from './Outlook';

type CommandPreview = components['schemas']['CommandPreview'];
type Movement = CommandPreview['movements'][number];

const MAX_LINES = 12;

const RESULTS: Record<Movement['account'], { title: string; more: string; less: string }> = {
  receivable: {
    title: "The tenant's account",
    more: 'The tenant owes more',
    less: 'The tenant owes less',
  },
  payable: { title: 'Your bills', more: 'You owe more', less: 'You owe less' },
  deposits: {
    title: 'The deposit, billed or held',
    more: 'The deposit rises by',
    less: 'The deposit falls by',
  },
};

const totalOf = (movements: Movement[]) =>
  toDollars(sumOf(movements, ({ amount }) => toCents(amount)));

function lineOf({ reference, description, month, amount }: Movement): [string, number] {
  return [
    reference ? `${reference} · ${formatMonth(month)} · ${description}` : description,
    amount,
  ];
}

function AccountMovements({ account, all }: { account: Movement['account']; all: Movement[] }) {
  const movements = all.filter((one) => one.account === account);
  const total = totalOf(movements);
  const lines = movements.slice(0, MAX_LINES).map(lineOf);
  const rest = movements.slice(MAX_LINES);
  if (rest.length > 0) lines.push([`${rest.length} more`, totalOf(rest)]);

  const result = total === 0 ? 'No change in all' : RESULTS[account][total > 0 ? 'more' : 'less'];
  return (
    <div>
      <Box sx={{ fontWeight: 600, mb: 0.75 }}>{RESULTS[account].title}</Box>
      <Totals lines={[...lines, [result, Math.abs(total)]]} />
    </div>
  );
}

/** Asks what the command at `path` would do with a body. A null body asks nothing. */
export function useCommandPreview(path: string, body: object | null = {}) {
  return usePreview<CommandPreview>(`${path}/preview`, body);
}

function describeOutcome(balance: number, movements: Movement[]): string {
  const moved = totalOf(movements.filter(({ account }) => account === 'receivable'));
  const after = toDollars(toCents(balance) + toCents(moved));

  if (after === 0) return 'Afterwards the tenant owes nothing.';
  return after > 0
    ? `Afterwards the tenant owes ${formatDollars(after)}.`
    : `Afterwards the tenant is ${formatDollars(-after)} in credit.`;
}

interface CommandPreviewPanelProps {
  preview: Preview<CommandPreview>;
  /** What the account owes now, for a command that is about one tenant's account. */
  balance?: number;
}

/** The money that a command would move, and its warnings, or why it would be refused. */
export function CommandPreviewPanel({ preview, balance }: CommandPreviewPanelProps) {
  return (
    <PreviewedOutlook title="What this will do" preview={preview}>
      {({ movements, warnings }) => (
        <>
          {movements.length === 0 && <OutlookNote>No money moves.</OutlookNote>}
          <Typography component="div" variant="body2" sx={{ display: 'grid', gap: 2 }}>
            {[...new Set(movements.map(({ account }) => account))].map((account) => (
              <AccountMovements key={account} account={account} all={movements} />
            ))}
            {balance !== undefined && movements.length > 0 && (
              <strong>{describeOutcome(balance, movements)}</strong>
            )}
          </Typography>
          {warnings.length > 0 && (
            <Alert severity="warning" role="note">
              <Box sx={{ display: 'grid', gap: 0.75 }}>
                {warnings.map((warning) => (
                  <div key={warning}>{warning}</div>
                ))}
              </Box>
            </Alert>
          )}
        </>
      )}
    </PreviewedOutlook>
  );
}
