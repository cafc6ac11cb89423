import { sql } from 'kysely';
import { COMPANY_ID } from '#common/billing';
import { firstDayOf, formatMonth, lastDayOf, monthParts } from '#common/months';
import type { StatementName } from '#common/reports';
import { InvalidInput } from '#platform/errors';
import type { ExportColumn } from '#platform/formats/spreadsheets';
import type { Db } from '#platform/storage';
import { closedThrough } from '#modules/journal';
import { balanceSheet } from './balance-sheet.js';
import { incomeAndCosts } from './profit-and-loss.js';
import { MONTH, type Scope } from './report.js';
import { balanceSheetLines, profitAndLossLines, type Figure } from './statement-layout.js';
import type { FinancialStatement, FinancialStatementLine } from './statement-view.js';

/** What a statement is of, in words and as part of a file's name. It refuses an unknown property. */
export async function readSubject(db: Db, { property_id }: Scope) {
  if (property_id === null) return { label: 'Whole company', code: null };
  if (property_id === COMPANY_ID) return { label: 'Overheads only', code: 'overheads' };

  const property = await db
    .selectFrom('properties')
    .select(['property_name', 'property_code', 'display_id'])
    .where('id', '=', property_id)
    .executeTakeFirst();
  if (!property) throw new InvalidInput({ property_id: 'Property not found' });
  return {
    label: `${property.property_name} (${property.property_code})`,
    code: property.display_id,
  };
}

/** One statement reads all the months, so that they come from the same snapshot. */
export async function readStatement(
  db: Db,
  name: StatementName,
  scope: Scope,
): Promise<FinancialStatement> {
  const { from, month, property_id } = scope;
  const months = monthParts(firstDayOf(from), lastDayOf(month)).map((part) => part.month);
  const periods = [
    ...months.map((one) => ({ from: one, month: one })),
    ...(from === month ? [] : [{ from, month }]),
  ];

  const [rows, layOut] =
    name === 'balance-sheet'
      ? [balanceSheet.rows, balanceSheetLines]
      : [incomeAndCosts(MONTH, MONTH, sql`${property_id}::uuid`), profitAndLossLines];
  const figures = await sql<Figure>`
    select ${MONTH} as month, found.*
    from unnest(${months}::text[]) as asked (for_month), lateral (${rows}) as found
    order by rank`.execute(db);

  return {
    subject: (await readSubject(db, scope)).label,
    closed_through: await closedThrough(db),
    periods,
    lines: layOut(figures.rows, periods, property_id),
  };
}

/** A statement as the screen shows it, with its headings and totals. */
export function statementTable({ periods, lines }: FinancialStatement) {
  const labelOf = ({ from, month }: (typeof periods)[number]) =>
    from === month ? formatMonth(month) : 'Total';

  const columns: ExportColumn<FinancialStatementLine>[] = [
    { label: 'Account name', kind: 'text', value: (line) => line.label },
    { label: 'Account', kind: 'text', value: (line) => line.account },
    ...periods.map((period, at) => ({
      label: periods.length === 1 ? 'Amount' : labelOf(period),
      kind: 'money' as const,
      value: (line: FinancialStatementLine) => line.amounts[at],
    })),
  ];
  return { columns, rows: lines };
}
