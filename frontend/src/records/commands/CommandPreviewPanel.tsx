import { Alert, Box, Typography } from '@mui/material';
import { formatDollars, toCents, toDollars } from '../../../../common/money';
import { formatMonth } from '../../../../common/months';
import type { CommandPreview, MoneyMovement } from '../../api/generated/types';
import { usePreview, type Preview } from '../../api/previews';
import { totalOf } from '../../ui/money';
import { Totals } from '../../ui/Totals';
import { SecondaryText } from '../../ui/TwoLines';
import { ServerPreviewPanel } from './PreviewPanel';

const MAX_LINES = 12;

const RESULTS: Record<MoneyMovement['account'], { title: string; more: string; less: string }> = {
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
  deposits_lodged: {
    title: 'The deposit with the landlord',
    more: 'The deposit rises by',
    less: 'The deposit falls by',
  },
  due_from_landlords: {
    title: 'Due from the landlord',
    more: 'The landlord owes more',
    less: 'The landlord owes less',
  },
};

function lineOf({ reference, description, month, amount }: MoneyMovement): [string, number] {
  return [
    reference ? `${reference} · ${formatMonth(month)} · ${description}` : description,
    amount,
  ];
}

function AccountMovements({
  account,
  all,
}: {
  account: MoneyMovement['account'];
  all: MoneyMovement[];
}) {
  const movements = all.filter((one) => one.account === account);
  const total = totalOf(movements, 'amount');
  const lines = movements.slice(0, MAX_LINES).map(lineOf);
  const rest = movements.slice(MAX_LINES);
  if (rest.length > 0) lines.push([`${rest.length} more`, totalOf(rest, 'amount')]);

  const result = total === 0 ? 'No change in all' : RESULTS[account][total > 0 ? 'more' : 'less'];
  return (
    <div>
      <Box sx={{ fontWeight: 600, mb: 0.75 }}>{RESULTS[account].title}</Box>
      <Totals lines={[...lines, [result, Math.abs(total)]]} />
    </div>
  );
}

/** Previews the command at `path` with a body. A null body sends no request. */
export function useCommandPreview(path: string, body: object | null = {}) {
  return usePreview<CommandPreview>(`${path}/preview`, body);
}

function describeOutcome(balance: number, movements: MoneyMovement[]): string {
  const receivable = movements.filter(({ account }) => account === 'receivable');
  const moved = totalOf(receivable, 'amount');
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
    <ServerPreviewPanel title="What this will do" preview={preview}>
      {({ movements, warnings }) => (
        <>
          {movements.length === 0 && <SecondaryText>No money moves.</SecondaryText>}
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
    </ServerPreviewPanel>
  );
}
