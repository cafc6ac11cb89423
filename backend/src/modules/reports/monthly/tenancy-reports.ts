import { sql, type RawBuilder } from 'kysely';
import type { Filter } from '#platform/api';
import { tenanciesIn } from '#modules/accounting';
import { currentTenancyFirst, isLetUntil } from '#modules/leasing';
import { rentInForce } from '#modules/portfolio';
import { HELD_AT_MONTH_END } from './deposits.js';
import { COLLECTED_LINES } from './billing-reports.js';
import { OWED_AT_MONTH_END } from './owed.js';
import {
  BY_ROOM,
  CLOSING_DAY,
  FIRST_DAY,
  LAST_DAY,
  money,
  MONTH,
  report,
  sumWhere,
  TENANCY_COLUMNS,
  withTenancy,
} from './report.js';

const TENANCIES_IN_MONTH = sql`
  select id as tenancy_id, payment_reference, start_date, end_date, cancelled_on,
    case when cancelled_on is null then ${rentInForce(LAST_DAY)} else 0 end as monthly_rent,
    case when cancelled_on is null then number else -number end as recency,
    coalesce(rent_billed, 0) as rent_billed, coalesce(received, 0) as received,
    coalesce(balance, 0) as balance,
    start_date <= ${LAST_DAY} and ${isLetUntil(FIRST_DAY)} and cancelled_on is null
      or rent_billed <> 0 or received <> 0 as is_listed
  from ${tenanciesIn(MONTH)} as tenancies left join (
    select tenancy_id,
      ${sumWhere(sql`-amount`, sql`account = 'rent_income'`)} as rent_billed,
      ${sumWhere(sql`-amount`, sql`account = 'receivable'`)} as received
    from journal where month = ${MONTH} and account in ('rent_income', 'receivable')
      and (account = 'rent_income' or ${COLLECTED_LINES})
    group by tenancy_id
  ) as posted on posted.tenancy_id = tenancies.id
  left join (
    select tenancy_id, sum(owed) as balance from ${OWED_AT_MONTH_END} as debts group by tenancy_id
  ) as owing on owing.tenancy_id = tenancies.id
  where is_live`;

export const rentRoll = report({
  name: 'rent_roll',
  comment: 'Every tenancy that ran in a month, or that was billed rent or paid in it',
  columns: {
    ...TENANCY_COLUMNS,
    start_date: ['date', 'Its first day'],
    end_date: ['date', 'Its last day; null while it is rolling'],
    monthly_rent: money("On the month's last day or the tenancy's, or 0 if it was cancelled"),
    rent_billed: money('For the month, less credits'),
    received: money('In the month, for anything'),
    balance: money("Owed at the month's end, and negative when in credit"),
    account_balance: money("The whole account's balance, on its latest tenancy here and no other"),
    cancelled_on: ['date', 'When it was cancelled. It is then listed only for its money'],
  },
  ...withTenancy(sql`
    select tenancy_id, start_date, end_date, monthly_rent, rent_billed, received, balance,
      cancelled_on, case when recency = latest then account_balance end as account_balance
    from (
      select *, sum(balance) over account as account_balance,
        max(recency) filter (where is_listed) over account as latest
      from (${TENANCIES_IN_MONTH}) as everyone where is_listed or balance <> 0
      window account as (partition by payment_reference)
    ) as roll where is_listed`),
  order: BY_ROOM,
});

const aged = (days: RawBuilder<unknown>) => sumWhere(sql`owed`, sql`owed > 0 and age ${days}`);

const OVERDUE = ['days_1_30', 'days_31_60', 'days_61_90', 'days_over_90'];
/** The ageing buckets. `overdue` stands for all the overdue buckets together. */
export const AGES = ['not_yet_due', ...OVERDUE, 'overdue'];

/** Matches the rows that owe something in any of the chosen buckets. */
const byAge: Filter = {
  expects: `one of: ${AGES.join(', ')}`,
  read: (value) => AGES.find((age) => age === value),
  where(ages) {
    const columns = ages.flatMap((age) => (age === 'overdue' ? OVERDUE : String(age)));
    return sql`0 < any(array[${sql.join([sql`0`, ...columns.map((name) => sql.ref(name))])}])`;
  },
};

const AGED_DEBTS = sql`
  ${aged(sql`<= 0`)} as not_yet_due,
  ${aged(sql`between 1 and 30`)} as days_1_30,
  ${aged(sql`between 31 and 60`)} as days_31_60,
  ${aged(sql`between 61 and 90`)} as days_61_90,
  ${aged(sql`> 90`)} as days_over_90,
  ${sumWhere(sql`owed`, sql`owed < 0`)} as credit,
  sum(owed) as balance`;

export const agedArrears = report({
  name: 'aged_arrears',
  comment: "What each tenancy, running or ended, owed or had in credit at a month's end",
  columns: {
    ...TENANCY_COLUMNS,
    not_yet_due: money('Billed, but not overdue'),
    days_1_30: money('Overdue by 1 to 30 days'),
    days_31_60: money('Overdue by 31 to 60 days'),
    days_61_90: money('Overdue by 61 to 90 days'),
    days_over_90: money('Overdue by more than 90 days'),
    credit: money('Paid ahead, as a negative amount'),
    balance: money('All of these together'),
  },
  ...withTenancy(sql`
    select tenancy_id, ${AGED_DEBTS} from ${OWED_AT_MONTH_END} as debts group by tenancy_id`),
  order: sql`days_over_90 desc, days_61_90 desc, days_31_60 desc, balance desc, tenancy_id`,
  filters: { age: byAge },
});

export const agedArrearsByAccount = report({
  ...agedArrears,
  name: 'aged_arrears_by_account',
  comment: 'The aged arrears of each whole account, under the tenancy that was current then',
  ...withTenancy(sql`
    select distinct on (payment_reference) link.id as tenancy_id, accounts.*
    from (
      select payment_reference, ${AGED_DEBTS}
      from ${OWED_AT_MONTH_END} as debts join tenancies on tenancies.id = tenancy_id
      group by payment_reference
    ) as accounts join ${tenanciesIn(MONTH)} as link using (payment_reference)
    order by payment_reference, not is_live, ${currentTenancyFirst(CLOSING_DAY)}`),
});

export const depositsHeld = report({
  name: 'deposits_held',
  comment: "The deposit that each tenancy held at a month's end",
  columns: {
    ...TENANCY_COLUMNS,
    end_date: ['date', 'Its last day; null while it is rolling'],
    security_deposit: money('As agreed'),
    deposit_held: money('What has been paid of it, and not settled'),
  },
  ...withTenancy(HELD_AT_MONTH_END),
  order: BY_ROOM,
});
