import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { sql, type RawBuilder } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import { Database } from '../../storage/database/connect.js';
import type { Db } from '../../storage/database/tables.js';
import type { ListRequest } from './list-request.js';
import type { Listing } from './listing.js';

export interface Page {
  rows: object[];
  total: number;
}

export class ListRows extends Query<Page> {
  constructor(
    readonly listing: Listing,
    readonly request: ListRequest,
  ) {
    super();
  }
}

export function inOrderOf<Row extends { id: string }>(ids: string[], rows: Row[]): Row[] {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

async function searchConditions(db: Db, { matches }: Listing, { patterns }: ListRequest) {
  if (typeof matches === 'function') return patterns.map((pattern) => matches(pattern));
  return patterns.length > 0 ? [await matches.where(db, patterns)] : [];
}

interface Found {
  id: string;
  total?: number;
}

/** The queries for all that a request matches, in its order and whatever its range. */
export async function queriesFor(db: Db, listing: Listing, request: ListRequest, today: Day) {
  const conditions = [
    listing.where,
    ...request.filters.map(({ filter, values }) => filter.where(values, today)),
    ...(await searchConditions(db, listing, request)),
  ];
  const direction = request.descending ? sql`desc` : sql`asc`;
  const blanks = request.sort.isNeverNull ? sql`` : sql`nulls last`;

  const orderBy = (key: RawBuilder<unknown>) =>
    sql`order by ${key} ${direction} ${blanks}, id ${direction}`;

  const key = request.sort(today);
  const matching = sql`from ${listing.from} where (${sql.join(conditions, sql`) and (`)})`;
  return {
    count: () => sql<{ total: number }>`select count(*) as total ${matching}`,
    ids: () => sql<Found>`select id ${matching} ${orderBy(key)}`,
    idsWithTotal: () => sql<Found>`
      with matches as materialized (select id, ${key} as key ${matching})
      select id, (select count(*) from matches) as total from matches ${orderBy(sql`key`)}`,
  };
}

/** A page that is not full is the last one, unless it lies beyond the end. */
function totalIfLast({ offset, limit }: ListRequest, length: number): number | undefined {
  return length < limit && (length > 0 || offset === 0) ? offset + length : undefined;
}

/** Finds the page's ids first, so that joins and nested records are computed for its rows alone. */
@QueryHandler(ListRows)
export class ListRowsHandler implements IQueryHandler<ListRows> {
  constructor(private readonly db: Database) {}

  async execute({ listing, request }: ListRows): Promise<Page> {
    const today = dayInSingapore();
    const queries = await queriesFor(this.db, listing, request, today);

    // One query for both materialises every match, which pays only when the matches are slow to find.
    const countsInSameQuery = listing.isComputed === true || request.patterns.length > 0;
    const { rows: found } = await sql<Found>`
      ${countsInSameQuery ? queries.idsWithTotal() : queries.ids()}
      limit ${request.limit} offset ${request.offset}`.execute(this.db);
    const count = async () => (await queries.count().execute(this.db)).rows[0]?.total ?? 0;

    const ids = found.map((row) => row.id);
    const [rows, total] = await Promise.all([
      ids.length === 0 ? [] : listing.read(this.db, ids, today),
      found[0]?.total ?? totalIfLast(request, ids.length) ?? count(),
    ]);
    return { rows: inOrderOf(ids, rows), total };
  }
}
