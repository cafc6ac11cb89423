import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import type { ExportColumn } from '#platform/formats/spreadsheets';
import { FIRST_DAY, LAST_DAY, money, MONTH, report } from './report.js';

const MAX_INVOICES_PER_FILE = 500;

/** An invoice's first journal entry has the receivable as line 1, then the invoice's lines in order. */
const LINE_DESCRIPTION = sql`case found.entry
  when 1 then (select lines -> (found.line - 2) ->> 'description' from invoices where id = found.invoice_id)
  else 'Credit note on ' || found.reference end`;

export const xeroInvoices = report({
  name: 'xero_invoices',
  comment: "The lines of a month's invoices and credit notes, for Xero. Void invoices are left out",
  columns: {
    file: ['integer', `Xero takes ${MAX_INVOICES_PER_FILE} invoices in a file. From 1`],
    invoice_id: ['uuid', 'In invoices'],
    invoice_number: ['text', 'Such as INV-000001, or INV-000001-C1 for its first credit note'],
    line: ['integer', 'Orders the lines of one number'],
    contact_name: ['text', 'To whom it was issued'],
    email: ['text', 'Their address'],
    payment_reference: ['text', "The tenancy's"],
    invoice_date: ['date', 'Within the month in which it counts'],
    due_date: ['date', 'When it falls due'],
    description: ['text', 'Of the line'],
    amount: money('Negative on a credit note'),
    account_code: ['text', 'From the settings'],
    tax_type: ['text', 'From the settings'],
  },
  rows: sql`
    select (dense_rank() over (order by invoices.number, entry) - 1) / ${MAX_INVOICES_PER_FILE} + 1 as file,
      invoices.id as invoice_id,
      reference || case entry when 1 then '' else '-C' || (entry - 1) end as invoice_number,
      entry, line, reference, tenant_id, invoices.tenancy_id,
      least(greatest(journal.date, ${FIRST_DAY}), ${LAST_DAY}) as invoice_date,
      greatest(due_date, journal.date) as due_date,
      -journal.amount as amount,
      case account
        when 'rent_income' then xero_rent_account
        when 'utilities_income' then xero_utilities_account
        when 'deposits' then xero_deposit_account
        else xero_other_account
      end as account_code,
      xero_tax_type as tax_type
    from journal join invoices on invoices.id = source_id and voided_on is null
    left join settings on true
    where invoices.month = ${MONTH} and account <> 'receivable'`,
  lookups: {
    contact_name: sql`(select label from contacts where id = found.tenant_id)`,
    email: sql`(select personal_email from contacts where id = found.tenant_id)`,
    payment_reference: sql`(select payment_reference from tenancies where id = found.tenancy_id)`,
    description: LINE_DESCRIPTION,
  },
  order: sql`file, invoice_number, line`,
  extraTotals: {
    invoices: sql`count(distinct invoice_number collate "C")`,
    files: sql`coalesce(max(file), 1)`,
    uncoded_lines: sql`count(*) filter (where account_code is null or tax_type is null)`,
  },
});

type Row = Record<string, unknown>;

const dayFirst = (day: unknown) => (day as Day).split('-').reverse().join('/');

const text = (label: string, value: (row: Row) => unknown): ExportColumn<Row> => ({
  label,
  kind: 'text',
  value: (row) => value(row) as string | null,
});

/** The headers and the date format are those of Xero's sales invoice import. */
export const XERO_COLUMNS: ExportColumn<Row>[] = [
  text('*ContactName', (row) => row.contact_name),
  text('EmailAddress', (row) => row.email),
  text('*InvoiceNumber', (row) => row.invoice_number),
  text('Reference', (row) => row.payment_reference),
  text('*InvoiceDate', (row) => dayFirst(row.invoice_date)),
  text('*DueDate', (row) => dayFirst(row.due_date)),
  text('*Description', (row) => row.description),
  { label: '*Quantity', kind: 'number', value: () => 1 },
  { label: '*UnitAmount', kind: 'money', value: (row) => row.amount as number },
  text('*AccountCode', (row) => row.account_code),
  text('*TaxType', (row) => row.tax_type),
  text('Currency', () => 'SGD'),
];
