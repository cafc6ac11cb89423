import { sql, type RawBuilder } from 'kysely';
import { CASH_ACCOUNT_ID } from '#common/banking';
import { ACCOUNTS } from '#common/billing';
import { maskNumbersInSql } from '#platform/records';
import { bankBalances, MAIN_BANK_ACCOUNT } from '#modules/journal';
import {
  ACCOUNT_COLUMNS,
  ACCOUNT_NAME,
  CHART_RANK,
  IS_INCOME_OR_COST,
  NATURAL_SIGN,
} from './accounts.js';
import { money, MONTH, report, sumWhere } from './report.js';

/* Until the last step, every `balance` here is debits less credits. */

const balancesByOwner = (account: 'receivable' | 'payable') => sql`(
  select owner_id, sum(amount) as balance from subledger_totals
  where account = ${sql.lit(account)} and month <= ${MONTH}
  group by owner_id having sum(amount) <> 0)`;

/** The accounts that are in credit as a whole: a tenancy counts together with its renewals. */
const TENANT_CREDIT = sql`
  select sum(balance) as balance from ${balancesByOwner('receivable')} as owners
  join tenancies on tenancies.id = owner_id
  group by payment_reference having sum(balance) < 0`;

/** The payees who have had more than all their bills, and landlords' shares that wait for rent. */
const PAID_AHEAD = sql`
  select sum(balance) as balance from ${balancesByOwner('payable')} as owners
  left join bills on bills.id = owner_id
  group by coalesce(payee_id, owner_id) having sum(balance) > 0`;

const totalOf = (balances: RawBuilder<unknown>) =>
  sql`(select coalesce(sum(balance), 0) from (${balances}) as balances)`;

const ROWS = sql`
  with posted as (
    select account, account_type, sum(debits - credits) as balance
    from journal_totals where month <= ${MONTH} group by account, account_type
  ), banked as (
    select *, bank_account_id is not distinct from ${CASH_ACCOUNT_ID} as is_cash
    from ${bankBalances(MONTH)} as balances
  ), moved as materialized (
    select ${totalOf(TENANT_CREDIT)} as tenant_credit, ${totalOf(PAID_AHEAD)} as paid_ahead
  )
  select account, ${ACCOUNT_NAME} as label, account_type, ${CHART_RANK} as place,
    null::uuid as bank_account_id,
    balance - case account
      when 'receivable' then tenant_credit when 'payable' then paid_ahead else 0 end as balance
  from posted, moved where account <> 'bank' and not ${IS_INCOME_OR_COST}
  union all
  select case when is_cash then 'cash' else 'bank' end, name, 'asset', 0, bank_account_id, balance
  from banked
  union all
  select 'bank', ${ACCOUNTS.bank.name}, 'asset', 0, ${MAIN_BANK_ACCOUNT}, 0
  where exists (select from posted) and not exists (select from banked where not is_cash)
  union all
  select 'paid_ahead', 'Paid ahead to landlords and vendors', 'asset', null, null, paid_ahead
  from moved where paid_ahead <> 0
  union all
  select 'tenant_credit', 'Tenants in credit', 'liability', null, null, tenant_credit
  from moved where tenant_credit <> 0
  union all
  select 'profit_to_date', 'Profit to date', 'equity', null, null,
    ${sumWhere(sql`balance`, IS_INCOME_OR_COST)}
  from posted having count(*) > 0`;

const sumOfType = (type: string) => sumWhere(sql`amount`, sql`account_type = ${type}`);

export const balanceSheet = report({
  name: 'balance_sheet',
  comment: "What the company has and owes at a month's end. Assets equal liabilities and equity",
  columns: {
    ...ACCOUNT_COLUMNS,
    account: ['text', 'A code in accounts, or cash, paid_ahead, tenant_credit or profit_to_date'],
    account_name: ['text', "Or a bank account's name, with any account number masked"],
    account_type: ['text', 'asset, liability or equity'],
    rank: ['integer', 'Its place in the statement, from 1'],
    amount: money('Positive on its natural side'),
    bank_account_id: ['uuid', 'For the account bank, which has a row for each bank account'],
  },
  rows: sql`
    select *, ${NATURAL_SIGN} * balance as amount, ${maskNumbersInSql(sql`label`)} as account_name,
      row_number() over (
        order by array_position(array['asset', 'liability', 'equity'], account_type),
          place, account, label, bank_account_id
      ) as rank
    from (${ROWS}) as balances`,
  order: sql`rank`,
  hasMixedSides: true,
  extraTotals: {
    assets: sumOfType('asset'),
    liabilities: sumOfType('liability'),
    equity: sumOfType('equity'),
  },
});
