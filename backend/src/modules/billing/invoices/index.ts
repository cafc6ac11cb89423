import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { INVOICE_KINDS, INVOICE_STATUSES, LINE_KINDS } from '#common/billing';
import type { Day } from '#common/calendar';
import {
  byColumn,
  choiceFilter,
  idFilter,
  OptionalDay,
  OptionalId,
  RecordView,
} from '#platform/api';
import { defineResource } from '#platform/define';
import { TODAY, type DayInSql, type ReportingView } from '#platform/records';
import { receivableOn } from '#modules/journal';
import { tenancyMatches } from '#modules/leasing';
import { CONTACT_SUMMARY_COLUMNS, ContactSummary } from '#modules/people';
import { InvoiceFields, invoiceRecord } from '../records/invoice.js';
import { WorkOrderLink } from '../records/posting.js';
import { countedMonth, countedMonthFilter } from '../shared/counted-month.js';
import { ACCOUNTING_MONTH, firstColumns, LAST_COLUMNS, money, oneOf } from '../shared/reporting.js';
import {
  amountsAppliedTo,
  AppliedAmount,
  CreditNoteView,
  Dollars,
  openStatus,
  POSTING_SORTS,
  relatedOnAccount,
  statusFilter,
  TENANCY_FILTERS,
  tenancyPostingSelections,
  TenancyPostingView,
} from '../shared/views.js';
import { creditInvoiceAction, issueInvoiceAction, voidInvoiceAction } from './commands.js';

export class InvoiceLineView {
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

  @ApiProperty({ type: WorkOrderLink, nullable: true, description: "For a tenant's share of one" })
  work_order!: WorkOrderLink | null;
}

export const invoiceStatus = (today: DayInSql) => sql<string>`case
  when voided_on is not null then 'void'
  when is_open then ${openStatus(today)}
  when credited = total and total > 0 then 'credited'
  when invoices.id in (
    select debt_id from journal where kind = 'write_off' group by debt_id having sum(amount) <> 0
  ) then 'written_off'
  else 'paid' end`;

const invoicesView: ReportingView = {
  name: 'invoices',
  comment: 'What tenants have been asked to pay',
  columns: {
    ...firstColumns('INV-000001'),
    tenancy_id: ['uuid', 'In tenancies'],
    tenant_id: ['uuid', 'To whom it was issued, in contacts'],
    bill_id: ['uuid', 'The utilities that it recharges, in bills'],
    kind: oneOf(INVOICE_KINDS),
    status: oneOf(INVOICE_STATUSES),
    month: ACCOUNTING_MONTH,
    date: ['date', 'The day that it bears'],
    due_date: ['date', 'It is overdue from the day after'],
    total: money('As it was issued'),
    credited: money('The sum of its credit notes'),
    outstanding: money('What is still to be received'),
    ...LAST_COLUMNS,
  },
  query: sql`
    select id, display_id, property_id, tenancy_id, tenant_id, bill_id, kind, date, due_date, total,
      credited, voided_on, system_created_at, system_updated_at, ${countedMonth('invoices')} as month,
      ${invoiceStatus(TODAY)} as status, ${receivableOn('invoices.id')} as outstanding
    from invoices where system_deleted_at is null`,
};

const invoiceLinesView: ReportingView = {
  name: 'invoice_lines',
  comment: 'The lines of every invoice, as it was issued',
  columns: {
    invoice_id: ['uuid', 'In invoices'],
    line: ['integer', 'Its place on the invoice, from 1'],
    kind: oneOf(LINE_KINDS),
    description: ['text', 'As the invoice words it'],
    period_start: ['date', 'The first day that it pays for'],
    period_end: ['date', 'The last day that it pays for'],
    amount: money('Before any credit note'),
  },
  query: sql`
    select invoices.id as invoice_id, item.*
    from invoices, rows from (
      jsonb_to_recordset(lines)
        as (kind text, description text, period_start date, period_end date, amount numeric)
    ) with ordinality as item (kind, description, period_start, period_end, amount, line)
    where system_deleted_at is null`,
};

export const invoices = defineResource(invoiceRecord, {
  view: InvoiceView,
  displayIdField: 'invoice_number',
  sorts: {
    ...POSTING_SORTS,
    month: () => countedMonth('invoices'),
    due_date: byColumn('due_date'),
    total: byColumn('total'),
    outstanding: () => sql`case when is_open then ${receivableOn('invoices.id')} else 0 end`,
    tenant_name: () => sql`(select lower(label) from contacts where contacts.id = tenant_id)`,
    status: invoiceStatus,
  },
  filters: {
    ...TENANCY_FILTERS,
    property_id: idFilter('property_id'),
    month: countedMonthFilter('invoices'),
    kind: choiceFilter('kind', INVOICE_KINDS),
    status: statusFilter(invoiceStatus, INVOICE_STATUSES),
    run_id: idFilter('run_id'),
    bill_id: idFilter('bill_id'),
  },
  alsoMatches: (pattern) => [tenancyMatches(pattern)],
  related: relatedOnAccount('invoices'),

  select: (query, today) =>
    query
      .select(tenancyPostingSelections('invoices'))
      .select(['lines', 'total', 'credited', 'credit_notes', 'run_id', 'bill_id', 'work_order'])
      .select((invoice) => [
        // Of two columns with one name, the answer takes the later.
        countedMonth('invoices').as('month'),
        invoiceStatus(today).as('status'),
        receivableOn('invoices.id').as('outstanding'),
        amountsAppliedTo('invoices.id').as('allocations'),
        jsonObjectFrom(
          invoice
            .selectFrom('contacts')
            .select(CONTACT_SUMMARY_COLUMNS)
            .whereRef('contacts.id', '=', 'invoices.tenant_id'),
        ).as('tenant'),
      ]),

  create: issueInvoiceAction,
  actions: { credit: creditInvoiceAction, void: voidInvoiceAction },
  reporting: [invoicesView, invoiceLinesView],
});
