import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import type { Month } from '#common/months';
import type { LoadedRecord } from '#platform/records';
import type { Db } from '#platform/storage';
import { bankBalances, statementNamesOf, type BankAccount } from '#modules/journal';
import { IS_LINE_OF_ACCOUNT } from '../accounts/lookup.js';

/*
 * The books less the bank, record by record. A record's journal lines add to its difference, and a
 * bank line subtracts its amount. A match moves what it covers from the receipt or payment to the
 * line, so both come to nothing. Whatever is left is an item, and the items always add up.
 *
 * The SQL here is correlated with a row of `accountsIn`, named `account`.
 */

const IS_JOURNAL_OF_ACCOUNT = sql`journal.account = 'bank'
  and (journal.bank_account_id = account.id or account.is_main and journal.bank_account_id is null)`;

export const BOOK_BALANCE = sql<number>`(
  select coalesce(sum(balance), 0) from ${bankBalances(sql`account.month`)} as held
  where bank_account_id = account.id)`;

/** Each bank account, with the last balance that the bank has stated in a month. */
export const accountsIn = (month: Month | RawBuilder<unknown>) => sql`(
  select bank_accounts.*, asked.month, stated.date as statement_date,
    stated.balance as statement_balance, stated.is_typed, coalesce(stated.date, last_day) as cutoff,
    coalesce(opening_date > least(stated.date + 1, last_day), false) as is_before_opening
  from bank_accounts cross join (
    select month, (month || '-01')::date as first_day,
      ((month || '-01')::date + interval '1 month - 1 day')::date as last_day
    from (select ${month}::text as month) as given
  ) as asked left join lateral (
    select date, balance, is_typed from statement_balances
    where bank_account_id = bank_accounts.id and date between first_day and last_day
      and balance is not null
    order by date desc limit 1
  ) as stated on true
  where not is_cash)`;

/** What each line covers of a record on this account. The second line of a transfer covers the first. */
const COVERAGE = sql`
  select line.id as line_id, line.date, record_id, sign(line.amount) * covered as amount
  from bank_matches join bank_lines as line on line.id = line_id
  where not account.is_cash and case when moved_from is null
    then lower(line.bank_account) = lower(account.statement_name) else moved_from = account.id end
  union all
  select line.id, line.date, paired_line_id, sign(line.amount) * transfer_amount
  from bank_lines as line
  where paired_line_id is not null and lower(line.bank_account) = lower(account.statement_name)`;

/**
 * For each record: `due` is its difference had no month been closed, `deferred` what closing adds
 * to that, and `lasting` the difference that is left once every month is counted.
 */
const DIFFERENCES = sql`(
  select id, coalesce(min(own_date), min(date)) as date, sum(amount) as lasting,
    coalesce(sum(amount) filter (where is_due), 0) as due,
    coalesce(-sum(amount) filter (where is_deferred), 0) as deferred,
    bool_or(is_deferred and is_reversal) as is_reversed,
    bool_or(is_posted) as is_posted, bool_or(is_posted and is_due) as is_posted_yet
  from (
    select source_id as id, date, date as own_date, amount, true as is_posted, is_reversal,
      coalesce(deferred_from, journal.month) <= account.month as is_due,
      coalesce(deferred_from <= account.month, false) and journal.month > account.month as is_deferred
    from journal where ${IS_JOURNAL_OF_ACCOUNT}
    union all
    select line.id, line.date, line.date, -line.amount, false, false, line.date <= account.cutoff, false
    from bank_lines as line
    where ${IS_LINE_OF_ACCOUNT} and line.date >= coalesce(account.opening_date, line.date)
    union all
    select side.id, date, side.own_date, side.amount, false, false, date <= account.cutoff, false
    from (${COVERAGE}) as cover, lateral (
      values (line_id, cover.date, cover.amount), (record_id, null, -cover.amount)
    ) as side (id, own_date, amount)
  ) as movement group by id)`;

/** The opening balance stands for these records, except for what a later line shows of them. */
const IS_BEFORE_OPENING = sql`coalesce(id <> account.id and date < account.opening_date, false)`;

/** Only a match that an earlier release stored can join two accounts without moving the money. */
const IS_MATCHED_ELSEWHERE = sql`exists (
  select from bank_matches join bank_lines as other on other.id = line_id
  where record_id = found.id and moved_from is null
    and lower(other.bank_account) <> lower(account.statement_name))`;

const KIND = sql`case
  when found.id = account.id then 'opening_changed'
  when lower(line.bank_account) = lower(account.statement_name) and not is_early then case
    when line.date > account.cutoff then 'shown_later'
    when line.is_ignored then 'ignored'
    else 'unmatched' end
  when not is_posted and line.id is null then 'other_account'
  when not is_posted_yet then 'recorded_later'
  when lasting = 0 or is_early then 'shown_later'
  when ${IS_MATCHED_ELSEWHERE} then 'other_account'
  else 'not_on_statement' end`;

/** The rows `kind`, `resource`, `id`, `reference`, `date` and `amount`, which lead from bank to books. */
export const ITEMS = sql`(
  with differences as materialized (
    select *, ${IS_BEFORE_OPENING} as is_early from ${DIFFERENCES} as difference
    where not account.is_before_opening and (due <> 0 or deferred <> 0 or lasting <> 0)
  ), found as (
    select id, date, lasting, is_early, is_posted, is_posted_yet,
      due - case when is_early then lasting else 0 end as amount
    from differences where id <> account.id
    union all
    select account.id, account.opening_date, 0, false, true, true,
      coalesce(sum(case when is_early then lasting else due end), 0) - coalesce(account.opening_balance, 0)
    from differences where is_early or id = account.id having not account.is_before_opening
  )
  select item.*, coalesce(line.resource, posted.source, account.resource) as resource,
    coalesce(line.display_id, posted.reference, account.display_id) as reference
  from (
    select ${KIND} as kind, found.id, found.date, found.amount
    from found left join bank_lines as line on line.id = found.id where found.amount <> 0
    union all
    select case when is_reversed then 'reversed_later' else 'counts_later' end, id, date, deferred
    from differences where deferred <> 0
  ) as item
  left join bank_lines as line on line.id = item.id
  left join lateral (
    select source, reference from journal where source_id = item.id limit 1
  ) as posted on true)`;

/** What the books hold of an account from before its opening date, and so within its opening balance. */
export async function heldBeforeOpening(db: Db, { id, state }: LoadedRecord<BankAccount>) {
  const { rows } = await sql<{ held: Cents }>`
    select (
      select coalesce(100 * sum(lasting), 0)::bigint from ${DIFFERENCES} as difference
      where ${IS_BEFORE_OPENING}
    ) as held
    from (
      select ${id}::uuid as id, ${state.is_main ?? false}::boolean as is_main,
        ${state.is_cash ?? false}::boolean as is_cash,
        ${statementNamesOf(state)[0] ?? null}::text as statement_name,
        ${state.opening_date}::date as opening_date, null::text as month, null::date as cutoff
    ) as account`.execute(db);
  return rows[0]?.held ?? 0;
}

/** For each balance that the bank has stated, how much more it is than the lines give. Oldest first. */
export async function readShortfalls(db: Db, accountId: string, through: Day) {
  const { rows } = await sql<{ date: Day; balance: number; is_typed: boolean; shortfall: Cents }>`
    with account as (select * from bank_accounts where id = ${accountId}),
    days as (
      select line.date, sum(line.amount) as amount from account, bank_lines as line
      where ${IS_LINE_OF_ACCOUNT} and line.date >= coalesce(opening_date, line.date) group by 1
    )
    select stated.date, balance, is_typed,
      (100 * (balance - coalesce(opening_balance, 0)
        - (select coalesce(sum(amount), 0) from days where days.date <= stated.date)))::bigint as shortfall
    from account join statement_balances as stated on bank_account_id = account.id
    where balance is not null and stated.date between coalesce(opening_date - 1, stated.date) and ${through}
    order by stated.date`.execute(db);
  return rows;
}
