import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { INVOICE_KINDS, INVOICE_STATUSES, LINE_KINDS } from '../../../../../common/billing.js';
import type { Day } from '../../../../../common/calendar.js';
import {
  anyOf,
  byColumn,
  choiceFilter,
  idFilter,
  monthFilter,
  RecordView,
  type DayInSql,
  type Resource,
} from '../../../platform/index.js';
import { receivableOn } from '../../journal/index.js';
import { tenancyMatches, tenancySummary } from '../../leasing/index.js';
import { CONTACT_SUMMARY_COLUMNS, ContactSummary } from '../../people/index.js';
import { propertySummary } from '../../portfolio/index.js';
import { openStatus, statusFilter } from '../postings/status.js';
import {
  AppliedAmount,
  CreditNoteView,
  Dollars,
  OptionalDay,
  OptionalId,
  paidTowards,
  POSTING_COLUMNS,
  POSTING_SORTS,
  sameAccount,
  TENANCY_FILTERS,
  TenancyPostingView,
} from '../postings/views.js';
import { InvoiceFields } from './fields.js';
import { invoiceRecord } from './projection.js';

class InvoiceLineView {
  @ApiProperty({ enum: LINE_KINDS }) kind!: string;
  @ApiProperty() description!: string;
  @Dollars() amount!: number;
  @OptionalDay() period_start!: Day | null;
  @OptionalDay() period_end!: Day | null;
  @ApiProperty({ type: [String], description: 'How the amount was worked out' }) working!: string[];
}

export class InvoiceView extends IntersectionType(RecordView(InvoiceFields), TenancyPostingView) {
  @ApiProperty({ example: 'INV-000001' }) invoice_number!: string;
  @ApiProperty({ enum: INVOICE_STATUSES }) status!: string;

  @ApiProperty({ type: ContactSummary, nullable: true, description: 'To whom it was issued' })
  tenant!: ContactSummary | null;

  @ApiProperty({ type: [InvoiceLineView] }) lines!: InvoiceLineView[];
  @Dollars('As it was issued') total!: number;
  @Dollars() credited!: number;
  @Dollars() outstanding!: number;
  @ApiProperty({ type: [CreditNoteView] }) credit_notes!: CreditNoteView[];

  @ApiProperty({ type: [AppliedAmount], description: 'What has paid it, or written it off' })
  allocations!: AppliedAmount[];

  @OptionalId() run_id!: string | null;
  @OptionalId() bill_id!: string | null;
}

export const invoiceStatus = (today: DayInSql) => sql<string>`case
  when voided_on is not null then 'void'
  when is_open then ${openStatus(today)}
  when credited = total then 'credited'
  when invoices.id in (select debt_id from journal where kind = 'write_off') then 'written_off'
  else 'paid' end`;

export const invoices: Resource<InvoiceView> = {
  name: 'invoices',
  type: invoiceRecord,
  view: InvoiceView,
  displayIdField: 'invoice_number',
  sorts: {
    ...POSTING_SORTS,
    month: byColumn('month'),
    due_date: byColumn('due_date'),
    total: byColumn('total'),
    outstanding: () => sql`case when is_open then ${receivableOn('invoices.id')} else 0 end`,
    tenant_name: () => sql`(select lower(label) from contacts where contacts.id = tenant_id)`,
    status: invoiceStatus,
  },
  filters: {
    ...TENANCY_FILTERS,
    property_id: idFilter('property_id'),
    month: monthFilter('month'),
    kind: choiceFilter('kind', INVOICE_KINDS),
    status: statusFilter(invoiceStatus, INVOICE_STATUSES),
    run_id: idFilter('run_id'),
    bill_id: idFilter('bill_id'),
  },
  alsoMatches: (pattern) => [tenancyMatches(pattern)],
  related: sameAccount('invoices'),

  select: (db, ids, today) =>
    db
      .selectFrom('invoices')
      .select([...POSTING_COLUMNS, 'display_id as invoice_number', 'tenancy_id', 'kind', 'month'])
      .select(['due_date', 'lines', 'total', 'credited', 'credit_notes', 'run_id', 'bill_id'])
      .select((invoice) => [
        invoiceStatus(today).as('status'),
        receivableOn('invoices.id').as('outstanding'),
        paidTowards('invoices.id').as('allocations'),
        propertySummary('invoices.property_id').as('property'),
        tenancySummary('invoices.tenancy_id').$notNull().as('tenancy'),
        jsonObjectFrom(
          invoice
            .selectFrom('contacts')
            .select(CONTACT_SUMMARY_COLUMNS)
            .whereRef('contacts.id', '=', 'invoices.tenant_id'),
        ).as('tenant'),
      ])
      .where('id', '=', anyOf(ids)),
};
