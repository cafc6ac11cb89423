import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ENTRY_KINDS } from '#common/billing';
import type { Day } from '#common/calendar';
import { formatDollars } from '#common/money';
import { DayProperty } from '#platform/api';
import type { Db } from '#platform/storage';
import { payableOn } from '#modules/journal';
import { tenanciesOnAccount } from '#modules/leasing';
import { Dollars } from '../shared/views.js';

export class StatementLine {
  @DayProperty() date!: Day;
  @ApiProperty({ enum: ENTRY_KINDS }) kind!: string;
  @ApiProperty({ description: 'It undoes an earlier line' }) is_reversal!: boolean;
  @ApiProperty({ example: 'invoices' }) resource!: string;
  @ApiProperty({ format: 'uuid' }) record_id!: string;
  @ApiProperty({ example: 'INV-000001' }) reference!: string;
  @ApiProperty() description!: string;
  @Dollars('Charged. Negative for what was paid or credited') amount!: number;
  @Dollars('Owed after this line') balance!: number;
}

/** A refund is posted when its bill is raised, so its line notes any amount not yet paid out. */
async function withUnpaidRefunds(db: Db, lines: StatementLine[]): Promise<StatementLine[]> {
  const ids = lines.filter(({ amount }) => amount > 0).map((line) => line.record_id);
  const { rows } = await sql<{ id: string; bill: string; unpaid: number }>`
    select refunds.id, bills.display_id as bill, ${payableOn('bills.id')} as unpaid
    from (select id, bill_id from adjustments union all select id, bill_id from settlements) as refunds
    join bills on bills.id = refunds.bill_id
    where refunds.id = any(${ids}) and bills.is_open`.execute(db);

  return lines.map((line) => {
    const refund = rows.find(({ id }) => id === line.record_id);
    if (!refund) return line;

    const note = `${formatDollars(refund.unpaid)} still to be paid out, on ${refund.bill}`;
    return { ...line, description: `${line.description} (${note})` };
  });
}

/** Every entry that moved the balance of a tenancy, or of its whole account, oldest first. */
export async function readStatement(db: Db, tenancyId: string, scope: 'tenancy' | 'account') {
  const ids = scope === 'account' ? tenanciesOnAccount(tenancyId) : [tenancyId];
  // A void reverses an invoice and each of its credit notes. Shown separately, those reversals
  // would read as charges, so an account's statement merges them. A single tenancy's statement
  // keeps a line for each, as in earlier releases.
  const line = scope === 'account' ? sql`case when not is_reversal then entry end` : sql`entry`;

  const { rows } = await sql<StatementLine>`
      select date, (array_agg(kind order by entry))[1] as kind, is_reversal, source as resource,
        source_id as record_id, reference, description, sum(amount) as amount,
        sum(sum(amount)) over in_order as balance
      from journal where tenancy_id = any(${ids}) and account = 'receivable'
      group by date, is_reversal, source, source_id, ${line}, reference, description
      -- A new allocation in a closed month is an entry of its own, which mostly moves no balance.
      having sum(amount) <> 0 or not bool_and(is_reallocation)
      window in_order as (order by date, source_id, min(entry))
      order by date, source_id, min(entry)`.execute(db);
  return scope === 'account' ? withUnpaidRefunds(db, rows) : rows;
}

export type PrintedLine = Pick<
  StatementLine,
  'date' | 'description' | 'reference' | 'amount' | 'balance'
>;

/** Puts one line in place of all those before a day, for somebody who joined the account then. */
function broughtForwardTo(since: Day | null, lines: PrintedLine[]): PrintedLine[] {
  const earlier = lines.filter(({ date }) => since !== null && date < since);
  const last = earlier.at(-1);
  if (!last) return lines;

  const opening = { ...last, description: 'Balance brought forward', reference: '' };
  return [{ ...opening, amount: last.balance }, ...lines.slice(earlier.length)];
}

/** The statement that a tenant gets. Why a debt was written off is the office's own note. */
export async function readStatementForTenant(db: Db, tenancyId: string, since: Day | null) {
  const lines = (await readStatement(db, tenancyId, 'account')).map((line) =>
    line.kind === 'write_off'
      ? { ...line, description: line.is_reversal ? 'Write-off reversed' : 'Write-off' }
      : line,
  );
  return broughtForwardTo(since, lines);
}
