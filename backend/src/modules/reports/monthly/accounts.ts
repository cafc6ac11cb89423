import { sql } from 'kysely';
import { DERIVED_ACCOUNTS } from '#common/billing';
import { choiceFilter } from '#platform/api';
import type { Db } from '#platform/storage';
import { CHART, readChart } from '#modules/journal';
import type { Report } from './report.js';

export const ACCOUNT_COLUMNS = {
  account: ['text', 'Such as rent_income'],
  account_name: ['text', 'Such as Rent income'],
} as const;

/** What the chart says of the column `account`. The chart is read once, however many rows ask. */
const fromChart = (column: string) =>
  sql`((select jsonb_object_agg(code, ${sql.ref(column)}) from ${CHART} as chart) ->> account)`;

export const ACCOUNT_NAME = fromChart('name');
export const XERO_CODE = fromChart('xero_code');

/** Orders accounts by type, and then as the chart lists them. */
export const CHART_RANK = sql`${fromChart('rank')}::integer`;

export const IS_INCOME_OR_COST = sql`account_type in ('income', 'cost')`;

/** Turns debits less credits into an amount that is positive on its account's natural side. */
export const NATURAL_SIGN = sql`case when account_type in ('asset', 'cost') then 1 else -1 end`;

/** A report that has the column `account` can be filtered by any code in today's chart. */
export async function withAccountFilter(db: Db, report: Report): Promise<Report> {
  if (!('account' in report.columns)) return report;

  const derived = report.name === 'balance_sheet' ? DERIVED_ACCOUNTS : [];
  const codes = [...(await readChart(db)).map(({ code }) => code), ...derived];
  return { ...report, filters: { account: choiceFilter('account', codes), ...report.filters } };
}
