import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ENTRY_KINDS } from '../../../../../common/billing.js';
import type { Day } from '../../../../../common/calendar.js';
import { formatDollars } from '../../../../../common/money.js';
import { Database, type Db } from '../../../platform/index.js';
import { payableOn, tenanciesOnAccount } from '../../journal/index.js';
import { Dated, Dollars } from '../postings/views.js';

export class StatementLine {
  @Dated() date!: Day;
  @ApiProperty({ enum: ENTRY_KINDS }) kind!: string;
  @ApiProperty({ description: 'It undoes an earlier line' }) is_reversal!: boolean;
  @ApiProperty({ example: 'invoices' }) resource!: string;
  @ApiProperty({ format: 'uuid' }) record_id!: string;
  @ApiProperty({ example: 'INV-000001' }) reference!: string;
  @ApiProperty() description!: string;
  @Dollars('Charged. Negative for what was paid or credited') amount!: number;
  @Dollars('Owed after this line') balance!: number;
}

/** Every entry that moved the balance of a tenancy, or of its whole account, oldest first. */
export class ReadStatement extends Query<StatementLine[]> {
  constructor(
    readonly tenancyId: string,
    readonly scope: 'tenancy' | 'account',
  ) {
    super();
  }
}

/** A refund leaves the account when its bill is raised, which is before the tenant has the money. */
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

@QueryHandler(ReadStatement)
export class ReadStatementHandler implements IQueryHandler<ReadStatement> {
  constructor(private readonly db: Database) {}

  async execute({ tenancyId, scope }: ReadStatement): Promise<StatementLine[]> {
    const ids = scope === 'account' ? tenanciesOnAccount(tenancyId) : [tenancyId];
    // A void reverses an invoice and each of its credit notes, which apart would read as charges.
    // A tenancy's own statement was released with a line for each.
    const line = scope === 'account' ? sql`case when not is_reversal then entry end` : sql`entry`;

    const { rows } = await sql<StatementLine>`
      select date, (array_agg(kind order by entry))[1] as kind, is_reversal, source as resource,
        source_id as record_id, reference, description, sum(amount) as amount,
        sum(sum(amount)) over in_order as balance
      from journal where tenancy_id = any(${ids}) and account = 'receivable'
      group by date, is_reversal, source, source_id, ${line}, reference, description
      window in_order as (order by date, source_id, min(entry))
      order by date, source_id, min(entry)`.execute(this.db);
    return scope === 'account' ? withUnpaidRefunds(this.db, rows) : rows;
  }
}
