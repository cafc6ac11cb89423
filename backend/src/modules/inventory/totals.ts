import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse, ApiOperation, ApiProperty, ApiQuery, ApiTags } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { idsOfList, Lists, readListRequest } from '#platform/api';
import { Access, SignedIn, type Caller } from '#platform/auth';
import type { Feature } from '#platform/define';
import { Database } from '#platform/storage';
import { Dollars } from '#modules/billing';
import { COMMITTED, REMAINING, SPENT } from './renovations/budget.js';

class ListTotals {
  @ApiProperty({ type: 'integer', description: 'Those that are added up' }) count!: number;
  @ApiProperty({ type: 'integer', description: 'Those that are left out' }) cancelled!: number;
  @Dollars() committed!: number;
}

class RenovationTotals extends ListTotals {
  @Dollars() budget!: number;
  @Dollars() spent!: number;
  @Dollars() remaining!: number;
}

class OrderTotals extends ListTotals {
  @Dollars() total!: number;
  @Dollars() received_total!: number;
}

const FILTER = { name: 'filter', type: String, required: false, description: 'As for the list' };
const COUNTS = sql`filter (where status <> 'cancelled')`;

type ListQuery = Record<string, unknown>;

@Controller()
class TotalsController {
  constructor(
    private readonly db: Database,
    private readonly lists: Lists,
  ) {}

  @Get('renovations/totals')
  @Access('read')
  @ApiTags('renovations')
  @ApiOperation({ summary: 'The sums of a list of renovations, without the cancelled ones' })
  @ApiQuery(FILTER)
  @ApiOkResponse({ type: RenovationTotals })
  renovations(@Query() query: ListQuery, @SignedIn() by: Caller) {
    return this.addUp('renovations', query, by, {
      budget: sql`budget`,
      spent: SPENT,
      committed: COMMITTED,
      remaining: REMAINING,
    });
  }

  @Get('procurements/totals')
  @Access('read')
  @ApiTags('procurements')
  @ApiOperation({ summary: 'The sums of a list of orders, without the cancelled ones' })
  @ApiQuery(FILTER)
  @ApiOkResponse({ type: OrderTotals })
  orders(@Query() query: ListQuery, @SignedIn() by: Caller) {
    return this.addUp('procurements', query, by, {
      total: sql`total`,
      received_total: sql`received_total`,
      committed: sql`committed`,
    });
  }

  private async addUp(
    resource: 'renovations' | 'procurements',
    query: ListQuery,
    by: Caller,
    figures: Record<string, RawBuilder<unknown>>,
  ) {
    const { listing } = this.lists.open(resource, by);
    const matching = await idsOfList(this.db, listing, readListRequest(listing, query));
    const sums = Object.entries(figures).map(
      ([name, figure]) => sql`coalesce(sum(${figure}) ${COUNTS}, 0) as ${sql.id(name)}`,
    );

    const { rows } = await sql<ListTotals>`
      select (count(*) ${COUNTS})::integer as count,
        (count(*) - count(*) ${COUNTS})::integer as cancelled, ${sql.join(sums)}
      from ${sql.table(resource)} where id in (select id from (${matching}) as matching)
    `.execute(this.db);
    return rows[0];
  }
}

/** It is listed before its resources, or `totals` would be taken for an id. */
export const totalsFeature: Feature = { controllers: [TotalsController] };
