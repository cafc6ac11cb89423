import { Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { formatDay } from '../../../../../common/calendar';
import { lastDayOf } from '../../../../../common/months';
import { RECONCILING_ITEMS, type ReconcilingItemKind } from '../../../../../common/reconciliation';
import type {
  BankReconciliation,
  MoneyAccount,
  ReconcilingGroup,
  ReconcilingItem,
} from '../../../api/generated/types';
import { RecordLink } from '../../../records/links/RecordLink';
import { hasPermission } from '../../../records/registry/registry';
import { Amount } from '../../../ui/Amount';
import { useOpenDialog } from '../../../ui/dialogs/DialogHost';
import { EMPTY, formatNumber, joinNonEmpty } from '../../../ui/format';
import { SecondaryText, TwoLines } from '../../../ui/TwoLines';
import { ChangeAccountDialog } from '../../billing/shared/bank-accounts';
import { OpeningBalanceDialog } from './OpeningBalanceDialog';

const WHAT_TO_DO: Record<ReconcilingItemKind, string> = {
  not_on_statement:
    'Match each when its line arrives. Change the account of one that went elsewhere, and void one that never happened.',
  shown_later: 'These clear by themselves.',
  recorded_later: 'These clear by themselves.',
  counts_later: 'These clear in the month in which they count.',
  reversed_later: 'These clear in the month in which the reversal counts.',
  unmatched: 'Open each line, and match or categorise it.',
  ignored: 'The books lack this money. Open each line, and categorise it or make it a transfer.',
  other_account: 'Undo the match on the line, and match it again, which moves the money.',
  opening_changed: 'Entries from before the opening date have changed since it was posted.',
};

const table = {
  width: '100%',
  borderCollapse: 'collapse',
  '& th, & td': { px: { xs: 2, sm: 2.5 }, py: 1.5, textAlign: 'left', verticalAlign: 'top' },
  '& th': { fontWeight: 600, pr: 0 },
  '& th div': { fontWeight: 400 },
  '& td:last-of-type:not(:first-of-type), & th + td': { textAlign: 'right' },
  '& tbody + tbody': { borderTop: 1, borderColor: 'divider' },
  '& tr + tr td': { pt: 0, pb: 1.25, fontSize: '0.875rem' },
  '& tr + tr td:first-of-type': { pl: { xs: 3, sm: 5 }, pr: 0, overflowWrap: 'anywhere' },
};

const balanceRow = { bgcolor: 'var(--sunken)', fontSize: '1rem' };

function Heading(props: { title: string; note?: ReactNode; dollars: number | null }) {
  return (
    <tr>
      <th scope="row">
        <TwoLines below={props.note}>{props.title}</TwoLines>
      </th>
      <td>{props.dollars === null ? EMPTY : <Amount dollars={props.dollars} strong />}</td>
    </tr>
  );
}

interface FixProps {
  account: MoneyAccount;
  kind: ReconcilingItemKind;
  item: ReconcilingItem;
}

/** A line is put right on its own page, to which its reference links. */
function Fix({ account, kind, item }: FixProps) {
  const openDialog = useOpenDialog();
  const isMovable = kind === 'not_on_statement' && item.resource !== 'bank-lines';
  if (!hasPermission('post') || !(isMovable || kind === 'opening_changed')) return null;

  const [label, dialog] = isMovable
    ? ['Change Account', <ChangeAccountDialog key="move" {...item} />]
    : ['Post Again', <OpeningBalanceDialog key="post" account={account} />];
  return (
    <>
      {' · '}
      <Link
        component="button"
        type="button"
        aria-label={`${label}: ${item.reference}`}
        onClick={() => openDialog(dialog)}
        sx={{ font: 'inherit', verticalAlign: 'baseline' }}
      >
        {label}
      </Link>
    </>
  );
}

function Group({ account, group }: { account: MoneyAccount; group: ReconcilingGroup }) {
  const { kind, count, total, items } = group;
  const more = count - items.length;

  return (
    <tbody>
      <Heading title={RECONCILING_ITEMS[kind]} note={WHAT_TO_DO[kind]} dollars={total} />
      {more > 0 && (
        <tr>
          <td colSpan={2}>
            <SecondaryText>{formatNumber(more)} earlier ones are in the export.</SecondaryText>
          </td>
        </tr>
      )}
      {items.map((item) => (
        <tr key={item.id}>
          <td>
            <RecordLink page={item.resource} id={item.id}>
              {item.reference}
            </RecordLink>
            <Fix account={account} kind={kind} item={item} />
            <SecondaryText>
              {joinNonEmpty(' · ', item.date && formatDay(item.date), item.description)}
            </SecondaryText>
          </td>
          <td>
            <Amount dollars={item.amount} />
          </td>
        </tr>
      ))}
    </tbody>
  );
}

function sourceOf({ statement_date, is_typed }: BankReconciliation): string {
  if (!statement_date) return 'No imported statement gives one';
  return `${formatDay(statement_date)}, ${is_typed ? 'typed in' : 'from the imported statement'}`;
}

interface ReconciliationTableProps {
  account: MoneyAccount;
  reconciliation: BankReconciliation;
}

/** From the bank's balance to the books', as an accountant sets it out. The bold amounts add up. */
export function ReconciliationTable({ account, reconciliation }: ReconciliationTableProps) {
  const { month, statement_balance, groups, unexplained, book_balance } = reconciliation;

  return (
    <Box component="table" aria-label="Reconciliation" sx={table}>
      <Box component="tbody" sx={balanceRow}>
        <Heading
          title="Balance on the statement"
          note={sourceOf(reconciliation)}
          dollars={statement_balance}
        />
      </Box>
      {groups.map((group) => (
        <Group key={group.kind} account={account} group={group} />
      ))}
      <tbody>
        <Heading title="Unexplained" dollars={unexplained} />
      </tbody>
      <Box component="tbody" sx={balanceRow}>
        <Heading
          title="Balance in the books"
          note={formatDay(lastDayOf(month))}
          dollars={book_balance}
        />
      </Box>
    </Box>
  );
}
