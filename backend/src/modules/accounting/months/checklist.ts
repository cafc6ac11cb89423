import { ApiProperty } from '@nestjs/swagger';
import { sql, type RawBuilder } from 'kysely';
import { CLOSING_CHECKS, type ClosingCheck } from '#common/closing';
import { lastDayOf, type Month } from '#common/months';
import { counted } from '#common/terms';
import { RecordLink } from '#platform/api';
import type { Db } from '#platform/storage';
import { readBankAgreement } from '#modules/banking';
import { countedMonth, planRun } from '#modules/billing';
import { CLOSED_THROUGH } from '#modules/journal';
import { isLetUntil } from '#modules/leasing';

const MAX_LINKS = 5;

export class OpenItem {
  @ApiProperty({ enum: Object.keys(CLOSING_CHECKS) }) check!: ClosingCheck;

  @ApiProperty({ type: 'integer', description: 'How many things are left to do' })
  count!: number;
}

export class MonthCheck extends OpenItem {
  @ApiProperty({
    type: [RecordLink],
    maxItems: MAX_LINKS,
    description: 'The first of the records that need attention',
  })
  records!: RecordLink[];

  @ApiProperty({ type: [String], description: 'What is wrong, where a count does not say it' })
  notes!: string[];
}

type Findings = Pick<MonthCheck, 'count' | 'records'> & { notes?: string[] };

/** `rows` is a record's table, with a condition. */
async function recordsIn(db: Db, rows: RawBuilder<unknown>): Promise<Findings> {
  const found = await sql<RecordLink & { total: number }>`
    select resource, id, display_id, label, count(*) over () as total from ${rows}
    order by number limit ${MAX_LINKS}`.execute(db);

  return {
    count: found.rows[0]?.total ?? 0,
    records: found.rows.map(({ resource, id, display_id, label }) => ({
      resource,
      id,
      display_id,
      label,
    })),
  };
}

/** What a run would still issue, and the runs that were cut off. A later run finishes an earlier one. */
async function rentLeft(db: Db, month: Month): Promise<Findings> {
  const { invoices, bills } = await planRun(db, { month });
  const runs = await recordsIn(
    db,
    sql`rent_runs where case when voided_on is not null then not void_finished
      else not finished and not exists (
        select from rent_runs as later
        where later.finished and later.number > rent_runs.number and later.month >= rent_runs.month
          and (later.tenancy_id is null or later.tenancy_id = rent_runs.tenancy_id))
      end and month <= ${month}`,
  );
  const notes = [
    invoices.length > 0 && `${counted(invoices.length, 'invoice')} to issue to tenants`,
    bills.length > 0 && `${counted(bills.length, 'bill')} to raise for landlords`,
    ...runs.records.map(({ display_id }) => `${display_id} is still going, or was cut off`),
  ].filter((note) => note !== false);

  return { ...runs, notes, count: invoices.length + bills.length + runs.count };
}

/** Leaves out a bill that nobody could be charged for, and those of months that were closed without it. */
const utilitiesLeft = (db: Db, month: Month) =>
  recordsIn(
    db,
    sql`bills
      where category = 'utilities' and voided_on is null and credited < amount
        and (recharge is null or (select bool_and(is_undone) from (
          select voided_on is not null as is_undone from invoices where bill_id = bills.id
          union all select system_deleted_at is not null from charges where bill_id = bills.id
        ) as recharges))
        and ${countedMonth('bills')} <= ${month}
        and ${countedMonth('bills')} > coalesce(${CLOSED_THROUGH}, '')
        and exists (
          select from tenancies
          where property_id = bills.property_id and system_deleted_at is null and cancelled_on is null
            and start_date <= bills.period_end and ${isLetUntil(sql`bills.period_start`)}
            and (utility_cap is not null or utilities_included = 'No'))`,
  );

const linesLeft = (db: Db, month: Month) =>
  recordsIn(
    db,
    sql`bank_lines where not is_ignored and unmatched <> 0 and date <= ${lastDayOf(month)}`,
  );

/** A balance holds every earlier month, so only the last one has to agree. */
async function accountsLeft(db: Db, month: Month): Promise<Findings> {
  const left = (await readBankAgreement(db, month)).filter(({ is_agreed }) => !is_agreed);

  return {
    count: left.length,
    records: left.flatMap(({ account }) => account ?? []).slice(0, MAX_LINKS),
    notes: left.map(({ account, summary }) => (account ? `${account.label}: ${summary}` : summary)),
  };
}

const CHECKS: [ClosingCheck, (db: Db, month: Month) => Promise<Findings>][] = [
  ['rent_run', rentLeft],
  ['utilities_recharged', utilitiesLeft],
  ['nothing_unmatched', linesLeft],
  ['bank_agreed', accountsLeft],
];

/** What is left to do in a month and in the open months before it, in the order of the work. */
export async function readChecklist(db: Db, month: Month): Promise<MonthCheck[]> {
  const items: MonthCheck[] = [];
  for (const [check, find] of CHECKS) items.push({ check, notes: [], ...(await find(db, month)) });
  return items;
}
