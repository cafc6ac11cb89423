import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { dayInSingapore } from '../../../../../common/calendar.js';
import type { Month } from '../../../../../common/months.js';
import {
  byColumn,
  byText,
  Database,
  idFilter,
  readRowsRequest,
  searchTextInSql,
  type ListRequest,
} from '../../../platform/index.js';
import type { ReportRow } from './read-report.js';
import { rowsFor, type Report } from './report.js';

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

export class ReadReportPage extends Query<ReportPage> {
  constructor(
    readonly report: Report,
    readonly month: Month,
    /** A list's `sort`, `range` and `filter`. */
    readonly parameters: Record<string, unknown>,
  ) {
    super();
  }
}

function readRequest({ columns, filters }: Report, parameters: Record<string, unknown>) {
  const sorts = Object.entries(columns).map(
    ([name, [type]]) => [name, type === 'text' ? byText(name) : byColumn(name)] as const,
  );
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

const columnsWhere = ({ columns }: Report, isWanted: (type: string) => boolean) =>
  Object.entries(columns).flatMap(([name, [type]]) => (isWanted(type) ? sql.id(name) : []));

function conditionOf(report: Report, { filters, patterns }: ListRequest) {
  const conditions = filters.map(({ filter, values }) => filter.where(values, dayInSingapore()));
  if (patterns.length > 0) {
    const text = sql`concat_ws(' ', ${sql.join(columnsWhere(report, (type) => type !== 'uuid'))})`;
    conditions.push(sql`${searchTextInSql(text)} like all(${patterns}::text[])`);
  }
  return sql.join([sql`true`, ...conditions], sql` and `);
}

function totalsOf(report: Report) {
  const amounts = columnsWhere(report, (type) => type === 'numeric(12, 2)');
  const figures = Object.entries(report.figures ?? {});

  return sql.join([
    sql`count(*)`,
    ...amounts.map((column) => sql`coalesce(sum(${column}), 0) as ${column}`),
    ...figures.map(([name, figure]) => sql`${figure} as ${sql.id(name)}`),
  ]);
}

@QueryHandler(ReadReportPage)
export class ReadReportPageHandler implements IQueryHandler<ReadReportPage> {
  constructor(private readonly db: Database) {}

  /** One statement, so that the rows and their totals are of the same moment. */
  async execute({ report, month, parameters }: ReadReportPage): Promise<ReportPage> {
    const request = readRequest(report, parameters);
    const direction = request.descending ? sql`desc` : sql`asc`;
    const order =
      parameters.sort === undefined
        ? report.order
        : sql`${request.sort(dayInSingapore())} ${direction} nulls last, ${report.order}`;

    const { rows, totals } = await this.db
      .with(
        (cte) =>
          report.isPlain ? cte('matching').notMaterialized() : cte('matching').materialized(),
        () =>
          sql`(select * from ${rowsFor(report.query, month)} as rows where ${conditionOf(report, request)})`,
      )
      .selectNoFrom([
        sql<ReportRow[]>`(
          select coalesce(json_agg(page), '[]') from (
            select ${sql.join(columnsWhere(report, () => true))} from matching
            order by ${order} limit ${request.limit} offset ${request.offset}
          ) as page)`.as('rows'),
        sql<Record<string, number>>`(
          select to_json(totals) from (select ${totalsOf(report)} from matching) as totals)`.as(
          'totals',
        ),
      ])
      .executeTakeFirstOrThrow();

    const { count = 0, ...sums } = totals;
    return { rows, count, totals: sums };
  }
}
