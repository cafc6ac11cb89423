import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { LATE_FEE_STATUSES } from '#common/late-fees';
import {
  byColumn,
  choiceFilter,
  idFilter,
  monthFilter,
  RecordLink,
  RecordView,
} from '#platform/api';
import { defineResource } from '#platform/define';
import { RECORD_TIMES, type ReportingView } from '#platform/records';
import { Dollars, money, TENANCY_FILTERS } from '#modules/billing';
import { journalSum, receivableOn } from '#modules/journal';
import { accountRecords, tenancyMatches, TenancySummary } from '#modules/leasing';
import { byPropertyName, PropertySummary } from '#modules/portfolio';
import { LateFeeFields, lateFeeRecord } from './late-fee.js';

class LateFeeView extends RecordView(LateFeeFields) {
  @ApiProperty({ example: 'FEE-0001' }) late_fee_number!: string;
  @ApiProperty({ enum: LATE_FEE_STATUSES }) status!: string;
  @ApiProperty() tenancy!: TenancySummary;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty() rent_invoice!: RecordLink;
  @ApiProperty({ type: RecordLink, nullable: true, title: 'Fee invoice' })
  invoice!: RecordLink | null;
  @Dollars('The fee, net of credit notes and voids') charged!: number;
  @Dollars('What is still to be received') outstanding!: number;
}

/* Subqueries on a row of `late_fees`. */

export const CHARGED = journalSum(
  sql`debt_id = late_fees.invoice_id and source_id = debt_id and account = 'receivable'`,
);

export const OUTSTANDING = receivableOn('late_fees.invoice_id');

const status = () => sql<string>`case
  when waived_on is not null then 'waived' when ${CHARGED} = 0 then 'cancelled' else 'charged' end`;

/** Whether the fee is one of these invoices, or is on the month's rent that one of them bills. */
export const concernsInvoices = (ids: unknown[]) => sql<boolean>`id in (
  select id from late_fees where invoice_id = any(${ids})
  union all
  select fee.id from invoices join late_fees as fee using (tenancy_id, month)
  where invoices.id = any(${ids}) and kind = 'rent')`;

const reportingView: ReportingView = {
  name: 'late_fees',
  comment: "Each fee that was charged or waived on a month's rent",
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as FEE-0001'],
    property_id: ['uuid', 'In properties'],
    tenancy_id: ['uuid', 'Whose rent was late, in tenancies'],
    rent_invoice_id: ['uuid', 'In invoices'],
    invoice_id: ['uuid', "The fee's own, in invoices; null if it was never charged"],
    status: ['text', 'charged, waived or cancelled'],
    month: ['text', 'The month that the rent is for, such as 2026-03'],
    date: ['date', 'When it was charged, or else waived'],
    overdue_rent: money('On that day'),
    amount: money('The fee as it was worked out'),
    charged: money('The fee, net of credit notes and voids'),
    outstanding: money('What is still to be received'),
    waived_on: ['date', 'Null unless it was waived'],
    ...RECORD_TIMES,
  },
  query: sql`
    select *, ${status()} as status, ${CHARGED} as charged, ${OUTSTANDING} as outstanding
    from late_fees where system_deleted_at is null`,
};

export const lateFees = defineResource(lateFeeRecord, {
  view: LateFeeView,
  displayIdField: 'late_fee_number',
  select: (query) =>
    query.select([status().as('status'), CHARGED.as('charged'), OUTSTANDING.as('outstanding')]),
  sorts: {
    date: byColumn('date'),
    month: byColumn('month'),
    amount: byColumn('amount'),
    outstanding: () => OUTSTANDING,
    property_name: byPropertyName,
    status,
  },
  filters: {
    ...TENANCY_FILTERS,
    status: choiceFilter(status, LATE_FEE_STATUSES),
    month: monthFilter('month'),
    for_invoice: { ...idFilter('for_invoice'), where: concernsInvoices },
  },
  alsoMatches: (pattern) => [tenancyMatches(pattern)],
  async related(db, id) {
    const fee = db.selectFrom('late_fees').select('tenancy_id').where('id', '=', id);
    return accountRecords(db, (await fee.executeTakeFirstOrThrow()).tenancy_id);
  },
  reporting: [reportingView],
});
