import { sql } from 'kysely';
import { formatDay, type Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { defineRecord, type RowOf } from '#platform/define';
import type { UnitOfWork } from '#platform/eventing';
import { CalendarDay, Flag, Money, type Numbered } from '#platform/records';
import { BALANCE_LIMITS, BankAccountReference } from '#modules/journal';

class StatementBalanceFields {
  @BankAccountReference({ parent: true }) bank_account_id!: string;
  @CalendarDay('Date', { required: true, fixed: true }) date!: Day;

  /** Null once staff have cleared it. */
  @Money('Balance', BALANCE_LIMITS) balance?: Cents | null;

  @Flag('Typed in', { default: false }) is_typed!: boolean;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    statement_balances: RowOf<StatementBalanceFields>;
  }
}

type StatementBalance = StatementBalanceFields & Numbered;

type StatementBalanceEvent =
  | { type: 'StatementBalanceRecorded'; data: StatementBalance }
  | { type: 'StatementBalanceChanged'; data: Pick<StatementBalance, 'balance' | 'is_typed'> };

/** What the bank says that an account held at the end of a day. It never comes from the books. */
export const statementBalanceRecord = defineRecord({
  name: 'statement-balance',
  table: 'statement_balances',
  displayPrefix: 'SB',
  wording: { preposition: 'for', isIncidental: true },
  fields: StatementBalanceFields,
  restricted: { rows: sql`true`, to: 'read_finances' },
  minorRows: sql`true`,
  events: { StatementBalanceRecorded: [], StatementBalanceChanged: [] },
  evolve: (state: StatementBalance, event: StatementBalanceEvent): StatementBalance => ({
    ...state,
    ...event.data,
  }),
  label: ({ balance, date }) =>
    `${balance == null ? 'None' : formatCents(balance)} on ${formatDay(date)}`,
});

/** An account's stored balances by their dates, oldest first. */
export async function statementBalancesOf(work: UnitOfWork, bankAccountId: string) {
  const rows = await work.db
    .selectFrom('statement_balances')
    .select(['id', 'date', 'is_typed'])
    .select(sql<Cents | null>`(100 * balance)::bigint`.as('balance'))
    .where('bank_account_id', '=', bankAccountId)
    .orderBy('date')
    .execute();
  return new Map(rows.map((row) => [row.date, row]));
}

/** `stored` is the account's balance for that date, if it has one. */
export async function saveStatementBalance(
  work: UnitOfWork,
  wanted: StatementBalanceFields,
  stored: { id: string; balance: Cents | null } | undefined,
): Promise<void> {
  const { balance = null, is_typed } = wanted;
  if (balance === (stored?.balance ?? null)) return;

  if (stored) {
    const { id } = await work.load(statementBalanceRecord, stored);
    const data = { balance, is_typed };
    work.record(statementBalanceRecord, id, [{ type: 'StatementBalanceChanged', data }]);
  } else {
    await work.create(statementBalanceRecord, { type: 'StatementBalanceRecorded', data: wanted });
  }
}
