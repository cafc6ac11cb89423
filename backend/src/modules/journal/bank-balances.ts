import { sql, type RawBuilder } from 'kysely';
import { CASH_ACCOUNT_ID, CASH_ACCOUNT_NAME } from '#common/banking';
import { ACCOUNTS } from '#common/billing';
import type { Month } from '#common/months';
import { NO_BANK_ACCOUNT } from './rows.js';

/** Null until the first bank account is added. */
export const MAIN_BANK_ACCOUNT = sql<string | null>`(select id from bank_accounts where is_main)`;

/** The account that a `bank_account_id` column means, since null stands for the main one. */
export const bankAccountIn = (column: string) =>
  sql<string | null>`coalesce(${sql.ref(column)}, ${MAIN_BANK_ACCOUNT})`;

/**
 * A table of `bank_account_id`, `name` and `balance` at the end of a month, for each bank account
 * whose balance has moved by then, and for cash. Until there is a main account, its id is null.
 */
export const bankBalances = (month: Month | RawBuilder<unknown>) => sql`(
  select total.bank_account_id, balance, coalesce(account.name, case
    when total.bank_account_id = ${sql.lit(CASH_ACCOUNT_ID)} then ${sql.lit(CASH_ACCOUNT_NAME)}
    else ${sql.lit(ACCOUNTS.bank.name)} end) as name
  from (
    select ${bankAccountIn('bank_account_id')} as bank_account_id, sum(amount) as balance
    from (
      select nullif(owner_id, ${NO_BANK_ACCOUNT}) as bank_account_id, amount from subledger_totals
      where account = 'bank' and subledger_totals.month <= ${month}
    ) as stored group by 1
  ) as total left join bank_accounts as account on account.id = total.bank_account_id)`;
