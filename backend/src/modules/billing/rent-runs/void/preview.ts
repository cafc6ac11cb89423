import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Db } from '#platform/storage';
import { Dollars } from '../../shared/views.js';
import { RunTotals } from '../resource.js';
import { checkVoidable, voidWarnings } from './checks.js';

/** The totals leave out void documents, and are net of credit notes. */
export class RunVoidPreview extends RunTotals {
  @Dollars('Of the invoices. It moves on to other debts, or becomes credit') paid!: number;
  @ApiProperty({ type: [String] }) warnings!: string[];
}

export async function previewVoid(db: Db, runId: string): Promise<RunVoidPreview> {
  await checkVoidable(db, runId);
  const isUnvoidedInRun = sql`run_id = ${runId} and voided_on is null`;

  const paid = sql<number>`(
    select coalesce(-sum(amount), 0) from journal
    where debt_id in (select id from invoices where ${isUnvoidedInRun})
      and source_id <> debt_id and account = 'receivable' and kind <> 'write_off')`;

  const overUnvoided = (table: 'invoices' | 'bills', aggregate: string) =>
    sql<number>`(
      select coalesce(${sql.raw(aggregate)}, 0) from ${sql.table(table)} where ${isUnvoidedInRun})`;

  const figures = await db
    .selectNoFrom([
      overUnvoided('invoices', 'count(*)').as('count'),
      overUnvoided('invoices', 'sum(total - credited)').as('total'),
      overUnvoided('bills', 'count(*)').as('bill_count'),
      overUnvoided('bills', 'sum(amount - credited)').as('bill_total'),
      paid.as('paid'),
    ])
    .executeTakeFirstOrThrow();
  return { ...figures, warnings: await voidWarnings(db, runId) };
}
