import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import type { Month } from '#common/months';
import type { LoadedRecord } from '#platform/records';
import type { Db } from '#platform/storage';
import { bankBalances, type BankAccount } from '#modules/journal';
import { IS_LINE_OF_ACCOUNT } from '../accounts/lookup.js';
import { BANK_MOVEMENTS } from '../lines/bank-movements.js';

/*
 * Whatever is left of a record's bank movements is an item, so the items always add up.
 * The SQL here is correlated with a row of `accountsIn`, named `account`. PostgreSQL cannot tell
 * how few records are items, so `offset 0` and `limit 1` keep it from reading whole tables for them.
 */

export const BOOK_BALANCE = sql<number>`(
  select coalesce(sum(balance), 0) from ${bankBalances(sql`account.month`)} as held
  where bank_account_id = account.id)`;

/** Each bank account, with the last balance that the bank has stated in a month. */
export const accountsIn = (month: Month | RawBuilder<unknown>) => sql`(
  select bank_accounts.*, asked.month, last_day, stated.date as statement_date,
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

/** The records that can be items: the open ones, and those with movements on both sides of the cutoff. */
const CANDIDATES = sql`(
  select record_id as id from bank_spans
  where bank_account_id = account.id and first_date <= account.last_day and last_date > account.cutoff
  union
  select record_id from bank_spans
  where bank_account_id = account.id and first_date <= account.last_day
    and is_open and date >= coalesce(account.opening_date, '-infinity')
  union
  select account.id)`;

/**
 * Of the record `candidate`: `due` is its difference had no month been closed, `deferred` what closing
 * adds to that, and `lasting` the difference that is left once every month is counted.
 */
const DIFFERENCE = sql`(
  select coalesce(min(own_date), min(date)) as date, sum(amount) as lasting,
    coalesce(sum(amount) filter (where is_due), 0) as due,
    coalesce(-sum(amount) filter (where is_deferred), 0) as deferred,
    bool_or(is_deferred and is_reversal) as is_reversed,
    bool_or(is_posted) as is_posted, bool_or(is_posted and is_due) as is_posted_yet
  from (
    select *, origin = 'journal' as is_posted,
      coalesce(coalesce(deferred_from, month) <= account.month, date <= account.cutoff) as is_due,
      coalesce(deferred_from <= account.month and month > account.month, false) as is_deferred
    from (select * from ${BANK_MOVEMENTS} as moved where record_id = candidate.id offset 0) as own
    where bank_account_id = account.id and (origin <> 'line' or (
      select ${IS_LINE_OF_ACCOUNT} and line.date >= coalesce(account.opening_date, line.date)
      from bank_lines as line where line.id = candidate.id))
  ) as movement)`;

/** The opening balance stands for these records, except for what a later line shows of them. */
const IS_BEFORE_OPENING = sql`coalesce(id <> account.id and date < account.opening_date, false)`;

/** The first account is not stored yet when it takes over what names no account. */
const HELD_BEFORE_OPENING = sql`(
  select coalesce(sum(booked), 0) from bank_spans
  where (bank_account_id = account.id or account.is_main and bank_account_id is null)
    and date < account.opening_date and record_id <> account.id)`;

/** Only a match that an earlier release stored can join two accounts without moving the money. */
const IS_MATCHED_ELSEWHERE = sql`exists (
  select from bank_matches join bank_lines as other on other.id = line_id
  where record_id = found.id and moved_from is null
    and lower(other.bank_account) <> lower(account.statement_name) offset 0)`;

const withLineOf = (id: string) =>
  sql`left join lateral (select * from bank_lines where id = ${sql.ref(id)} limit 1) as line on true`;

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
    select *, ${IS_BEFORE_OPENING} as is_early
    from ${CANDIDATES} as candidate, lateral ${DIFFERENCE} as difference
    where not account.is_before_opening and (due <> 0 or deferred <> 0 or lasting <> 0)
  ), found as (
    select id, date, lasting, is_early, is_posted, is_posted_yet,
      due - case when is_early then lasting else 0 end as amount
    from differences where id <> account.id
    union all
    select account.id, account.opening_date, 0, false, true, true,
      ${HELD_BEFORE_OPENING} + coalesce(sum(due), 0) - coalesce(account.opening_balance, 0)
    from differences where id = account.id having not account.is_before_opening
  )
  select item.*, coalesce(line.resource, posted.source, account.resource) as resource,
    coalesce(line.display_id, posted.reference, account.display_id) as reference
  from (
    select ${KIND} as kind, found.id, found.date, found.amount
    from found ${withLineOf('found.id')} where found.amount <> 0
    union all
    select case when is_reversed then 'reversed_later' else 'counts_later' end, id, date, deferred
    from differences where deferred <> 0
  ) as item
  ${withLineOf('item.id')}
  left join lateral (
    select source, reference from journal where source_id = item.id limit 1
  ) as posted on true)`;

/** What the books hold of an account from before its opening date, and so within its opening balance. */
export async function heldBeforeOpening(db: Db, { id, state }: LoadedRecord<BankAccount>) {
  const { rows } = await sql<{ held: Cents }>`
    select (100 * ${HELD_BEFORE_OPENING})::bigint as held from (
      select ${id}::uuid as id, ${state.is_main ?? false}::boolean as is_main,
        ${state.opening_date}::date as opening_date
    ) as account`.execute(db);
  return rows[0]?.held ?? 0;
}

/** For each balance that the bank has stated, how much more it is than the lines give. Oldest first. */
export async function readShortfalls(db: Db, accountId: string, through: Day) {
  const { rows } = await sql<{ date: Day; balance: number; is_typed: boolean; shortfall: Cents }>`
    with account as (select * from bank_accounts where id = ${accountId}),
    days as (
      select line.date, sum(line.amount) as amount from account, bank_lines as line
      where ${IS_LINE_OF_ACCOUNT} and line.date between coalesce(opening_date, line.date) and ${through}
      group by 1
    ), stated as (
      select date, balance, is_typed from account join statement_balances on bank_account_id = account.id
      where date between coalesce(opening_date - 1, date) and ${through}
    )
    select date, balance, is_typed,
      (100 * (balance - coalesce(opening_balance, 0) - coalesce(moved, 0)))::bigint as shortfall
    from account, (
      select *, sum(amount) over (order by date) as moved from days full join stated using (date)
    ) as running
    where balance is not null order by date`.execute(db);
  return rows;
}
