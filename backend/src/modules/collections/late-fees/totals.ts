import { Query } from '@nestjs/common';
import { sql } from 'kysely';
import { idsOfList, JsonParameter, Lists, readListRequest, ReadRoute } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { ResourceRoutes } from '#platform/define';
import { Database } from '#platform/storage';
import { Dollars } from '#modules/billing';
import { CHARGED, OUTSTANDING } from './resource.js';

class LateFeeTotals {
  @Dollars('Net of credit notes and voids') charged!: number;
  @Dollars() outstanding!: number;
  @Dollars('Before or after they were charged') waived!: number;
}

@ResourceRoutes('late-fee-totals')
export class LateFeeTotalsController {
  constructor(
    private readonly db: Database,
    private readonly lists: Lists,
  ) {}

  @ReadRoute('', LateFeeTotals, 'The sums of the late fees that match a filter')
  @JsonParameter('filter', 'As for the list of late fees')
  async read(@SignedIn() caller: Caller, @Query() query: Record<string, unknown>) {
    const { listing } = this.lists.open('late-fees', caller);
    const ids = await idsOfList(this.db, listing, readListRequest(listing, query));

    const { rows } = await sql<LateFeeTotals>`
      select coalesce(sum(${CHARGED}), 0) as charged, coalesce(sum(${OUTSTANDING}), 0) as outstanding,
        coalesce(sum(amount) filter (where waived_on is not null), 0) as waived
      from late_fees where id in (${ids})`.execute(this.db);
    return rows[0];
  }
}
