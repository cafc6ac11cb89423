import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Db } from '../../../../platform/index.js';
import { Dollars } from '../../postings/views.js';
import { RunTotals } from '../resource.js';
import { checkVoidable, warningsOfVoid } from './obstacles.js';

/** The totals are of what still stands: neither void nor credited. */
export class RunVoidPreview extends RunTotals {
  @Dollars('Of the invoices. It moves on to other debts, or becomes credit') paid!: number;
  @ApiProperty({ type: [String] }) warnings!: string[];
}

export async function previewVoid(db: Db, runId: string): Promise<RunVoidPreview> {
  await checkVoidable(db, runId);
  const standing = sql`run_id = ${runId} and voided_on is null`;

  const paid = sql<number>`(
    select coalesce(-sum(amount), 0) from journal
    where debt_id in (select id from invoices where ${standing})
      and source_id <> debt_id and account = 'receivable' and kind <> 'write_off')`;

  const figures = await db
    .selectNoFrom([
      sql<number>`(select count(*) from invoices where ${standing})`.as('count'),
      sql<number>`(select coalesce(sum(total - credited), 0) from invoices where ${standing})`.as(
        'total',
      ),
      sql<number>`(select count(*) from bills where ${standing})`.as('bill_count'),
      sql<number>`(select coalesce(sum(amount - credited), 0) from bills where ${standing})`.as(
        'bill_total',
      ),
      paid.as('paid'),
    ])
    .executeTakeFirstOrThrow();
  return { ...figures, warnings: await warningsOfVoid(db, runId) };
}
