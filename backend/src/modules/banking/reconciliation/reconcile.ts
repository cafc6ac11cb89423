import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { sumOf, toCents, toDollars } from '#common/money';
import type { Month } from '#common/months';
import { RECONCILING_ITEMS, type ReconciliationStatus } from '#common/reconciliation';
import type { RecordLink } from '#platform/api';
import type { Db } from '#platform/storage';
import { CLOSED_THROUGH, bankBalances } from '#modules/journal';
import { checkAdopted, IS_LINE_OF_ACCOUNT } from '../accounts/lookup.js';
import { targetOf } from '../lines/targets.js';
import { adviseOn } from './advice.js';
import { accountsIn, BOOK_BALANCE, ITEMS } from './items.js';
import { statusOf } from './status.js';
import type { BankReconciliation } from './views.js';

type Row = RecordLink &
  Pick<BankReconciliation, 'statement_date' | 'statement_balance' | 'is_typed' | 'is_closed'> &
  Pick<BankReconciliation, 'book_balance' | 'groups'> & {
    opening_date: Day | null;
    is_before_opening: boolean;
    is_active: boolean;
  };

const DESCRIPTION = sql`coalesce(
  (select description from bank_lines where id = item.id),
  (select nullif(concat_ws(', ', target.name, target.place), '') from (
    select tenancy_id as id from receipts where id = item.id
    union all select bill_id from payments where id = item.id
    union all select id from booking_fees where id = item.id
  ) as entry, ${targetOf('entry.id')}),
  (select description from journal where source_id = item.id order by entry limit 1))`;

const groupsOf = (limit: number | undefined) => sql`(
  select coalesce(json_agg(grouped order by array_position(${Object.keys(RECONCILING_ITEMS)}::text[], kind)), '[]')
  from (
    select kind, count(*), sum(amount) as total,
      coalesce(json_agg(json_build_object('resource', resource, 'id', id, 'reference', reference,
        'date', date, 'description', ${DESCRIPTION}, 'amount', amount) order by date, reference)
        filter (where place <= coalesce(${limit ?? null}::bigint, place)), '[]') as items
    from (
      select *, row_number() over (partition by kind order by date desc, id desc) as place
      from ${ITEMS} as listed
    ) as item group by kind
  ) as grouped)`;

const IS_ACTIVE = sql`exists (
  select from bank_lines as line
  where ${IS_LINE_OF_ACCOUNT} and line.date between (account.month || '-01')::date and account.cutoff)`;

function unexplainedIn({ statement_balance, is_before_opening, book_balance, groups }: Row) {
  if (statement_balance === null || is_before_opening) return null;

  const explained = sumOf(groups, ({ total }) => toCents(total));
  return toDollars(toCents(book_balance) - toCents(statement_balance) - explained);
}

async function reconciliationOf(db: Db, month: Month, row: Row): Promise<BankReconciliation> {
  const {
    resource,
    id,
    display_id,
    label,
    opening_date,
    is_before_opening,
    is_active,
    ...figures
  } = row;
  const unexplained = unexplainedIn(row);
  const [status, summary] = statusOf({ ...row, month, unexplained });
  const help =
    unexplained && row.statement_date
      ? await adviseOn(db, row, row.statement_date)
      : { advice: [], suggested_opening: null };

  const account = { resource, id, display_id, label };
  return { account, month, status, summary, ...figures, unexplained, ...help };
}

interface Scope {
  accountId?: string;
  /** The most items that a group lists. */
  limit?: number;
}

async function readRows(db: Db, month: Month, { accountId, limit }: Scope): Promise<Row[]> {
  await checkAdopted(db);

  // One statement, so that the balances and the items are of the same moment.
  const { rows } = await sql<Row>`
    select resource, id, display_id, label, opening_date, is_before_opening, ${IS_ACTIVE} as is_active,
      coalesce(month <= ${CLOSED_THROUGH}, false) as is_closed,
      statement_date, statement_balance, coalesce(is_typed, false) as is_typed,
      ${BOOK_BALANCE} as book_balance, ${groupsOf(limit)} as groups
    from ${accountsIn(month)} as account
    where ${accountId ? sql`id = ${accountId}` : sql`true`}
    order by is_main desc, number`.execute(db);
  return rows;
}

/** Of one bank account or of all, the main one first. */
export async function readReconciliations(db: Db, month: Month, scope: Scope) {
  const reconciliations: BankReconciliation[] = [];
  for (const row of await readRows(db, month, scope)) {
    reconciliations.push(await reconciliationOf(db, month, row));
  }
  return reconciliations;
}

interface BankAgreement extends Pick<BankReconciliation, 'status' | 'summary'> {
  /** Null where the books have money at the bank, but no account has been added. */
  account: RecordLink | null;
  /** It agrees to the month's end, or has nothing to agree. */
  is_agreed: boolean;
}

const NEEDS_NOTHING: ReconciliationStatus[] = ['agreed', 'unused', 'before_opening'];

/** Whether each bank account agrees with its statement for a month, and why not. */
export async function readBankAgreement(db: Db, month: Month): Promise<BankAgreement[]> {
  const accounts = await readRows(db, month, { limit: 0 });
  if (accounts.length > 0) {
    return accounts.map((row) => {
      const { resource, id, display_id, label } = row;
      const account = { resource, id, display_id, label };
      const [status, summary] = statusOf({ ...row, month, unexplained: unexplainedIn(row) });
      return { account, status, summary, is_agreed: NEEDS_NOTHING.includes(status) };
    });
  }

  const { rows } = await sql`
    select from ${bankBalances(month)} as held where bank_account_id is null`.execute(db);
  const summary = 'No bank statement has been imported';
  return rows.map(() => ({ account: null, status: 'no_statement', summary, is_agreed: false }));
}
