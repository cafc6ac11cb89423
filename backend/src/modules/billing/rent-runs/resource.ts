import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import {
  anyOf,
  byColumn,
  monthFilter,
  RecordView,
  SYSTEM_COLUMNS,
  type Db,
  type Resource,
} from '../../../platform/index.js';
import { Dollars } from '../postings/views.js';
import { RentRunFields, rentRunRecord } from './projection.js';

export class RunTotals {
  @ApiProperty({ type: 'integer', description: "Of tenants' invoices" }) count!: number;
  @Dollars("Of tenants' invoices") total!: number;
  @ApiProperty({ type: 'integer', description: "Of landlords' bills" }) bill_count!: number;
  @Dollars("Of landlords' bills") bill_total!: number;
}

export class RentRunView extends IntersectionType(RecordView(RentRunFields), RunTotals) {
  @ApiProperty({ example: 'RUN-0001' }) run_number!: string;

  @ApiProperty({ description: 'False while it goes on, and for one that was cut off' })
  finished!: boolean;
}

const over = (table: 'invoices' | 'bills', aggregate: string) =>
  sql<number>`(
    select coalesce(${sql.raw(aggregate)}, 0) from ${sql.table(table)} where run_id = rent_runs.id)`;

async function issuedBy(db: Db, id: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from invoices where run_id = ${id}
    union all select id from bills where run_id = ${id}`.execute(db);
  return rows.map((row) => row.id);
}

export const rentRuns: Resource<RentRunView> = {
  name: 'rent-runs',
  type: rentRunRecord,
  view: RentRunView,
  displayIdField: 'run_number',
  sorts: { month: byColumn('month') },
  filters: { month: monthFilter('month') },
  related: issuedBy,

  select: (db, ids) =>
    db
      .selectFrom('rent_runs')
      .select([...SYSTEM_COLUMNS, 'display_id as run_number', 'month', 'finished'])
      .select([
        over('invoices', 'count(*)').as('count'),
        over('invoices', 'sum(total)').as('total'),
        over('bills', 'count(*)').as('bill_count'),
        over('bills', 'sum(amount)').as('bill_total'),
      ])
      .where('id', '=', anyOf(ids)),
};
