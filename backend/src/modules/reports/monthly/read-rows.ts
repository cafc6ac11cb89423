import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { dayInSingapore } from '#common/calendar';
import type { Month } from '#common/months';
import { idFilter, readRowsRequest, type ListRequest, type Sort } from '#platform/api';
import { maskFor, type Caller } from '#platform/auth';
import { isFreeText, maskNumbersInSql, searchTextInSql } from '#platform/records';
import { pagesOf, type Db } from '#platform/storage';
import { allColumnsOf, columnOf, rowsFor, totalOf, type Report, type ReportRow } from './report.js';

export class ReportPage {
  @ApiProperty({ type: 'array', items: { type: 'object', additionalProperties: true } })
  rows!: ReportRow[];

  @ApiProperty({ type: 'integer', description: 'How many rows match, on all pages' })
  count!: number;

  @ApiProperty({
    type: 'object',
    additionalProperties: { type: 'number' },
    description: 'Of all the rows that match: the sums of amounts and counts, and other figures',
  })
  totals!: Record<string, number>;
}

/** A list's `sort`, `range` and `filter`. */
type ListParameters = Record<string, unknown>;

function readRequest(report: Report, parameters: ListParameters) {
  const { columns, filters } = report;
  const sorts = Object.entries(columns).map(([name, [type]]): [string, Sort] => {
    const column = columnOf(report, name);
    return [name, () => (type === 'text' ? sql`lower(${column})` : column)];
  });
  const byProperty = 'property_id' in columns && { property_id: idFilter('property_id') };

  return readRowsRequest(
    {
      sorts: Object.fromEntries(sorts),
      defaultSort: [Object.keys(columns)[0] ?? '', 'ASC'],
      filters: { ...byProperty, ...filters },
    },
    parameters,
  );
}

const columnNamesWhere = ({ columns }: Report, isWanted: (type: string) => boolean) =>
  Object.entries(columns).flatMap(([name, [type]]) => (isWanted(type) ? name : []));

function conditionOf(report: Report, { filters, patterns }: ListRequest) {
  const conditions = filters.map(({ filter, values }) => filter.where(values, dayInSingapore()));
  if (patterns.length > 0) {
    // Viewers search reports too, and a match would reveal a masked number.
    const hasDigit = patterns.some((pattern) => /\d/.test(pattern));
    const shown = columnNamesWhere(report, (type) => type !== 'uuid').map((name) =>
      hasDigit && isFreeText(name)
        ? maskNumbersInSql(columnOf(report, name))
        : columnOf(report, name),
    );
    const text = sql`concat_ws(' ', ${sql.join(shown)})`;
    conditions.push(sql`${searchTextInSql(text)} like all(${patterns}::text[])`);
  }
  return sql.join([sql`true`, ...conditions], sql` and `);
}

function totalsOf(report: Report) {
  const amounts = report.hasMixedSides
    ? []
    : columnNamesWhere(report, (type) => type === 'numeric(12, 2)');
  const extraTotals = Object.entries(report.extraTotals ?? {});

  return sql.join([
    sql`count(*)`,
    ...amounts.map((name) => sql`${totalOf(name)} as ${sql.id(name)}`),
    ...extraTotals.map(([name, total]) => sql`${total} as ${sql.id(name)}`),
  ]);
}

/** Applies the parameters to a report. In the SQL, the rows are named `found`. */
function selectRows(report: Report, month: Month, parameters: ListParameters) {
  const request = readRequest(report, parameters);
  const direction = request.descending ? sql`desc` : sql`asc`;
  const chosenOrder = sql`${request.sort(dayInSingapore())} ${direction} nulls last, ${report.order}`;

  return {
    request,
    found: sql`${rowsFor(report.rows, month)} as found where ${conditionOf(report, request)}`,
    order: parameters.sort === undefined ? report.order : chosenOrder,
  };
}

/** The rows of `matching` that are on the page, as JSON. */
function pageOf(report: Report, request: ListRequest, order: RawBuilder<unknown>) {
  return sql`
    select coalesce(json_agg(page), '[]') from (
      select ${allColumnsOf(report)} from (
        select * from matching as found
        order by ${order} limit ${request.limit} offset ${request.offset}
      ) as found
    ) as page`;
}

/** One statement, so that the rows and their totals come from the same snapshot. */
export async function readPage(db: Db, report: Report, month: Month, parameters: ListParameters) {
  const { request, found, order } = selectRows(report, month, parameters);
  const isReadTwice = report.isCheapToRead && request.patterns.length === 0;

  const answer = await sql<Pick<ReportPage, 'rows' | 'totals'>>`
    with matching as ${isReadTwice ? sql`not materialized` : sql`materialized`} (
      select * from ${found}
    )
    select (${pageOf(report, request, order)}) as rows,
      to_json(totals) as totals
    from (select ${totalsOf(report)} from matching) as totals`.execute(db);

  const { rows = [], totals } = answer.rows[0] ?? {};
  const { count = 0, ...sums } = totals ?? {};
  return { rows, count, totals: sums };
}

function allRows(report: Report, month: Month, parameters: ListParameters) {
  const { found, order } = selectRows(report, month, parameters);
  return sql<ReportRow>`select ${allColumnsOf(report)} from ${found} order by ${order}`;
}

/** All the rows that match, on all pages. */
export async function readRows(db: Db, report: Report, month: Month, parameters: ListParameters) {
  return (await allRows(report, month, parameters).execute(db)).rows;
}

/** The same rows, masked for a caller, and read from a snapshot only as fast as they are taken. */
export async function* streamRows(
  snapshot: Db,
  report: Report,
  month: Month,
  parameters: ListParameters,
  by: Caller,
) {
  for await (const rows of pagesOf(snapshot, allRows(report, month, parameters))) {
    yield* maskFor(by, rows);
  }
}
