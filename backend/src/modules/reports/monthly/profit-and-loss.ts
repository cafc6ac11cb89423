import { sql, type RawBuilder } from 'kysely';
import { COMPANY_ID } from '#common/billing';
import type { ReportingFunction } from '#platform/records';
import {
  ACCOUNT_COLUMNS,
  ACCOUNT_NAME,
  CHART_RANK,
  IS_INCOME_OR_COST,
  NATURAL_SIGN,
} from './accounts.js';
import { money, MONTH, report, sumWhere } from './report.js';

type Sql = RawBuilder<unknown>;

/**
 * A row for each account. The whole company's amounts come from the monthly totals, so the only lines
 * that are read are those of the one property, or else the overheads.
 */
export function incomeAndCosts(first: Sql, last: Sql, property: Sql) {
  return sql`
    select account, ${ACCOUNT_NAME} as account_name, account_type, ${CHART_RANK} as rank,
      ${NATURAL_SIGN} * sum(amount) as amount, ${NATURAL_SIGN} * sum(overheads) as overheads
    from (
      select account, account_type, debits - credits as amount, 0 as overheads
      from journal_totals where ${property} is null and month between ${first} and ${last}
      union all
      select account, account_type, case when ${property} is null then 0 else amount end,
        case when property_id = ${COMPANY_ID} then amount else 0 end
      from journal
      where property_id = coalesce(${property}, ${COMPANY_ID}) and month between ${first} and ${last}
    ) as lines
    where ${IS_INCOME_OR_COST}
    group by account, account_type having sum(amount) <> 0 or sum(overheads) <> 0`;
}

export const profitAndLoss = report({
  name: 'profit_and_loss',
  comment: "The company's income and costs in a month, by account",
  columns: {
    ...ACCOUNT_COLUMNS,
    account_type: ['text', 'income or cost'],
    rank: ['integer', 'Its place in the chart of accounts'],
    amount: money('Positive for income earned, and for a cost incurred'),
    overheads: money('The part of the amount that belongs to no property'),
  },
  rows: incomeAndCosts(MONTH, MONTH, sql`null::uuid`),
  scoped: {
    takes: ['from', 'property_id'],
    rows: ({ from, property_id }) => incomeAndCosts(sql`${from}`, MONTH, sql`${property_id}::uuid`),
  },
  order: sql`rank`,
  hasMixedSides: true,
  extraTotals: {
    income: sumWhere(sql`amount`, sql`account_type = 'income'`),
    costs: sumWhere(sql`amount`, sql`account_type = 'cost'`),
    profit: sql`coalesce(-sum(${NATURAL_SIGN} * amount), 0)`,
  },
});

export const profitAndLossBetween: ReportingFunction = {
  name: 'profit_and_loss_between',
  comment: 'The income and costs of a range of months, by account',
  parameters: {
    from_month: ['text', 'The first, such as 2026-01'],
    to_month: ['text', 'The last'],
    for_property: ['uuid', 'In cost_centres, or null for the whole company'],
  },
  columns: profitAndLoss.columns,
  query: incomeAndCosts(sql`from_month`, sql`to_month`, sql`for_property`),
};
