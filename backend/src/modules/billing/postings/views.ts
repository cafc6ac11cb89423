import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ENTRY_KINDS, POSTING_STATUSES } from '../../../../../common/billing.js';
import type { Day } from '../../../../../common/calendar.js';
import {
  byRequiredColumn,
  choiceFilter,
  idFilter,
  monthFilter,
  SYSTEM_COLUMNS,
  textFilter,
  type Db,
  type Filter,
} from '../../../platform/index.js';
import { accountRecords } from '../../journal/index.js';
import { TenancySummary } from '../../leasing/index.js';
import { byPropertyName, PropertySummary } from '../../portfolio/index.js';

/* What the views and lists of money have in common. */

export const Dollars = (description = 'In SGD') => ApiProperty({ type: Number, description });
export const Dated = () => ApiProperty({ type: String, format: 'date' });
export const OptionalDay = () => ApiProperty({ type: String, format: 'date', nullable: true });
export const OptionalId = () => ApiProperty({ type: String, format: 'uuid', nullable: true });
export const OptionalText = () => ApiProperty({ type: String, nullable: true });

export class PostingView {
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;
  @OptionalDay() voided_on!: Day | null;
  @OptionalText() void_reason!: string | null;
}

export class TenancyPostingView extends PostingView {
  @ApiProperty({ format: 'uuid' }) tenancy_id!: string;
  @ApiProperty() tenancy!: TenancySummary;
}

export const POSTING_COLUMNS = [
  ...SYSTEM_COLUMNS,
  'property_id',
  'date',
  'voided_on',
  'void_reason',
] as const;

export const postingStatus = () =>
  sql<string>`case when voided_on is null then 'posted' else 'void' end`;

export const POSTING_SORTS = { date: byRequiredColumn('date'), property_name: byPropertyName };

export const POSTING_FILTERS = {
  property_id: idFilter('property_id'),
  month: monthFilter(() => sql`to_char(date, 'YYYY-MM')`),
  status: choiceFilter(postingStatus, POSTING_STATUSES),
};

/** For the lists of tables that have a `tenancy_id`. */
export const TENANCY_FILTERS = {
  tenancy_id: idFilter('tenancy_id'),
  room_id: {
    ...idFilter('room_id'),
    where: (ids) => sql`tenancy_id in (select id from tenancies where room_id = any(${ids}))`,
  },
  tenant_id: {
    ...idFilter('tenant_id'),
    where: (ids) => sql`tenancy_id in (
      select link.tenancy_id from tenancy_tenants as link where link.tenant_id = any(${ids}))`,
  },
  payment_reference: {
    ...textFilter('payment_reference'),
    where: (references) => sql`tenancy_id in (
      select id from tenancies
      where payment_reference in (select upper(unnest(${references}::text[]))))`,
  },
} satisfies Record<string, Filter>;

/** What a record on a tenancy's account showed at some moment depends on all the others there. */
export function sameAccount(table: 'invoices' | 'receipts' | 'adjustments' | 'settlements') {
  return async (db: Db, id: string): Promise<string[]> => {
    const record = await db
      .selectFrom(table)
      .select('tenancy_id')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    return accountRecords(db, record.tenancy_id);
  };
}

export class CreditNoteView {
  @Dated() date!: Day;
  @ApiProperty() reason!: string;
  @Dollars() amount!: number;
}

/** A part of one record's money that went to another. */
export class AppliedAmount {
  @ApiProperty({ example: 'invoices' }) resource!: string;
  @ApiProperty({ enum: ENTRY_KINDS, description: 'What that record is' }) kind!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'INV-000001' }) reference!: string;
  @Dated() date!: Day;
  @Dollars() amount!: number;
}

/** The debts that the record whose id is in a column has paid. */
export function debtsPaidBy(idColumn: string) {
  return sql<AppliedAmount[]>`(
    select coalesce(json_agg(json_build_object(
      'resource', debt.source, 'kind', debt.kind, 'id', paid.debt_id, 'reference', debt.reference,
      'date', debt.date, 'amount', -paid.amount) order by paid.line), '[]')
    from journal as paid cross join lateral (
      select source, kind, reference, date from journal
      where source_id = paid.debt_id and entry = 1 limit 1
    ) as debt
    where paid.source_id = ${sql.ref(idColumn)} and paid.account = 'receivable'
      and paid.debt_id <> paid.source_id)`;
}

/** The receipts, payments and other records that have paid the debt whose id is in a column. */
export function paidTowards(idColumn: string) {
  return sql<AppliedAmount[]>`(
    select coalesce(json_agg(paid order by date, id), '[]') from (
      select source as resource, min(kind) as kind, source_id as id, reference,
        min(date) as date, abs(sum(amount)) as amount
      from journal
      where debt_id = ${sql.ref(idColumn)} and source_id <> debt_id
        and (account = 'receivable' or kind = 'payment' and account = 'payable')
      group by source, source_id, reference having sum(amount) <> 0
    ) as paid)`;
}
