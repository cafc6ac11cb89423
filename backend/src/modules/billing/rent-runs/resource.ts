import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import {
  byColumn,
  choiceFilter,
  monthFilter,
  OptionalDay,
  OptionalText,
  RecordView,
} from '#platform/api';
import { defineResource } from '#platform/define';
import type { Db } from '#platform/storage';
import { TenancySummary } from '#modules/leasing';
import { RentRunFields, rentRunRecord, SkippedContract } from '../records/rent-run.js';
import { LATE_DEBT_IDS } from '../shared/counted-month.js';
import { Dollars } from '../shared/views.js';

const RUN_STATUSES = ['unfinished', 'finished', 'voiding', 'void'] as const;

export class RunTotals {
  @ApiProperty({ type: 'integer', description: "Of tenants' invoices" }) count!: number;
  @Dollars("Of tenants' invoices") total!: number;
  @ApiProperty({ type: 'integer', description: "Of landlords' bills" }) bill_count!: number;
  @Dollars("Of landlords' bills") bill_total!: number;
}

export const LateCount = () =>
  ApiProperty({
    type: 'integer',
    description:
      'How many of the invoices and bills count in a later month, as their own is closed',
  });

export class RentRunView extends IntersectionType(RecordView(RentRunFields), RunTotals) {
  @ApiProperty({ example: 'RUN-0001' }) run_number!: string;
  @ApiProperty({ type: TenancySummary, nullable: true }) tenancy!: TenancySummary | null;

  @ApiProperty({ description: 'False while it goes on, and for one that was cut off' })
  finished!: boolean;

  @ApiProperty({ enum: RUN_STATUSES, description: 'A void that was cut off leaves it `voiding`' })
  status!: string;

  @ApiProperty({ description: 'The schedule in the settings started it' }) automatic!: boolean;
  @LateCount() late_count!: number;
  @ApiProperty({ type: [SkippedContract] }) passed_over!: SkippedContract[];
  @OptionalDay() voided_on!: Day | null;
  @OptionalText() void_reason!: string | null;
}

const runStatus = () => sql<string>`case
  when void_finished then 'void' when voided_on is not null then 'voiding'
  when finished then 'finished' else 'unfinished' end`;

const aggregateOverRun = (table: 'invoices' | 'bills', aggregate: string) =>
  sql<number>`(
    select coalesce(${sql.raw(aggregate)}, 0) from ${sql.table(table)} where run_id = rent_runs.id)`;

const lateIn = (table: 'invoices' | 'bills') => sql`(
  select count(*) from ${sql.table(table)} where run_id = rent_runs.id and id in ${LATE_DEBT_IDS})`;

async function documentIdsOf(db: Db, id: string): Promise<string[]> {
  const { rows } = await sql<{ id: string }>`
    select id from invoices where run_id = ${id}
    union all select id from bills where run_id = ${id}`.execute(db);
  return rows.map((row) => row.id);
}

export const rentRuns = defineResource(rentRunRecord, {
  view: RentRunView,
  displayIdField: 'run_number',
  sorts: { month: byColumn('month') },
  filters: { month: monthFilter('month'), status: choiceFilter(runStatus, RUN_STATUSES) },
  related: documentIdsOf,

  select: (query) =>
    query
      .select([
        'automatic',
        'finished',
        'passed_over',
        'voided_on',
        'void_reason',
        runStatus().as('status'),
      ])
      .select([
        aggregateOverRun('invoices', 'count(*)').as('count'),
        aggregateOverRun('invoices', 'sum(total)').as('total'),
        aggregateOverRun('bills', 'count(*)').as('bill_count'),
        aggregateOverRun('bills', 'sum(amount)').as('bill_total'),
        sql<number>`${lateIn('invoices')} + ${lateIn('bills')}`.as('late_count'),
      ]),
});
