import { sql } from 'kysely';
import { COMPANY_ID } from '#common/billing';
import type { Month } from '#common/months';
import type { Db } from '#platform/storage';
import { BILLED_LINES, COLLECTED_LINES } from '../monthly/billing-reports.js';
import { HELD_AT_MONTH_END } from '../monthly/deposits.js';
import { propertyMargin } from '../monthly/property-reports.js';
import { rowsFor, sumWhere, totalOf } from '../monthly/report.js';
import { AGES } from '../monthly/tenancy-reports.js';
import type { FinancialOverview } from './financial-view.js';
import { yearEnding } from './periods.js';

const total = (column: string) => sql`${totalOf(column)} as ${sql.ref(column)}`;

const [DEBITED, CREDITED] = [sql`debits - credits`, sql`credits - debits`];

/** The income and costs that belong to no property, in the month `period`. */
const COMPANY_RESULT = sql`
  select ${sumWhere(sql`-amount`, sql`account_type = 'income'`)} as own_income,
    ${sumWhere(sql`amount`, sql`account_type = 'cost'`)} as own_costs
  from journal where property_id = ${COMPANY_ID} and month = period`;

const months = (last: Month) => sql`
  select period as month, billed, collected,
    income - own_income as income, costs - own_costs as costs,
    income - own_income - (costs - own_costs) as margin,
    own_costs - own_income as overheads, income - costs as profit
  from (
    select period,
      ${sumWhere(DEBITED, BILLED_LINES)} as billed,
      ${sumWhere(CREDITED, COLLECTED_LINES)} as collected,
      ${sumWhere(CREDITED, sql`account_type = 'income'`)} as income,
      ${sumWhere(DEBITED, sql`account_type = 'cost'`)} as costs
    from ${yearEnding(last)} left join journal_totals on month = period
    group by period
  ) as whole, lateral (${COMPANY_RESULT}) as company`;

const arrears = (month: Month) => sql`
  select ${sql.join([...AGES, 'balance'].map(total))},
    count(*) filter (where overdue > 0) as overdue_tenancies,
    count(distinct payment_reference) filter (where overdue > 0) as overdue_accounts
  from reporting.aged_arrears(${month}) join tenancies on tenancies.id = tenancy_id,
  lateral (select days_1_30 + days_31_60 + days_61_90 + days_over_90 as overdue) as late`;

const deposits = (month: Month) => sql`
  select coalesce(sum(deposit_held), 0) as held, count(*) as tenancies
  from ${rowsFor(HELD_AT_MONTH_END, month)} as deposits`;

/** One statement, so that every figure comes from the same snapshot. */
export function readFinancial(db: Db, month: Month): Promise<FinancialOverview> {
  return db
    .selectNoFrom([
      sql<Month>`${month}::text`.as('month'),
      sql<FinancialOverview['months']>`(
        select json_agg(months order by month) from (${months(month)}) as months)`.as('months'),
      sql<FinancialOverview['arrears']>`(
        select to_json(totals) from (${arrears(month)}) as totals)`.as('arrears'),
      sql<FinancialOverview['deposits']>`(
        select to_json(totals) from (${deposits(month)}) as totals)`.as('deposits'),
      sql<FinancialOverview['properties']>`(
        select coalesce(json_agg(results order by ${propertyMargin.order}), '[]')
        from ${rowsFor(propertyMargin.rows, month)} as results)`.as('properties'),
    ])
    .executeTakeFirstOrThrow();
}
