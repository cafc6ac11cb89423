import { sql, type RawBuilder } from 'kysely';
import { ENTRY_KINDS } from '#common/billing';
import { termName } from '#common/terms';
import { ACCOUNT_NAME, CHART_RANK, XERO_CODE } from './accounts.js';
import { FIRST_DAY, LAST_DAY, money, MONTH, report } from './report.js';

/*
 * Each entry of the journal goes to Xero in exactly one way: as an invoice, as a bill or, if it is
 * neither, in the manual journal.
 */

const IS_INVOICE = sql`source = 'invoices'`;
const IS_BILL = sql`source = 'bills' and kind in ('bill', 'bill_credit')`;

const MAX_DOCUMENTS_PER_FILE = 500;
const MAX_JOURNAL_LINES_PER_FILE = 300;

const CODING_COLUMNS = {
  account_code: ['text', 'From the chart of accounts, or else the settings'],
  tax_type: ['text', 'From the settings'],
  account_name: ['text', 'Such as Rent income'],
} as const;

const CODING = sql`${XERO_CODE} as account_code, ${ACCOUNT_NAME} as account_name,
  (select xero_tax_type from settings) as tax_type`;

const FILE_TOTALS = {
  files: sql`coalesce(max(file), 1)`,
  uncoded_lines: sql`count(*) filter (where account_code is null or tax_type is null)`,
};

/**
 * The month's lines of invoices or bills, without the side that Xero posts by itself. A void is netted
 * with all that its record posted in the month. So a record that is voided in its own month is left
 * out, and one from a closed month gets a credit note for what was left of it.
 */
function documentLines(table: 'invoices' | 'bills', condition: RawBuilder<unknown>) {
  return sql`
    select (dense_rank() over (order by number, entry) - 1) / ${MAX_DOCUMENTS_PER_FILE} + 1 as file,
      posted.reference || case entry when 1 then '' else '-C' || (entry - 1) end as document_number,
      posted.*, ${CODING},
      least(greatest(posted.date, ${FIRST_DAY}), ${LAST_DAY}) as document_date,
      greatest(due_date, posted.date, case when is_late then ${FIRST_DAY} end) as due_date
    from (
      select source_id, reference, account, coalesce(void_entry, entry) as entry,
        void_entry is not null as is_void, bool_or(deferred_from is not null) as is_late,
        min(line) as line, max(date) as date, min(description) as entry_description,
        sum(amount) as debit
      from (
        select *, min(entry) filter (where is_reversal) over (partition by source_id) as void_entry
        from journal where month = ${MONTH} and ${condition}
      ) as lines
      group by 1, 2, 3, 4, 5, case when void_entry is null then line end having sum(amount) <> 0
    ) as posted
    join (select id, number, due_date from ${sql.table(table)}) as documents on documents.id = source_id`;
}

/** A column of the invoice or bill of the row `found`. */
const ownColumn = (table: 'invoices' | 'bills', column: RawBuilder<unknown>) =>
  sql`(select ${column} from ${sql.table(table)} where id = found.source_id)`;

const TENANT_ID = ownColumn('invoices', sql`tenant_id`);

/**
 * An invoice's first journal entry has the receivable, then the invoice's lines in order. Whichever of
 * these is zero is left out, and takes no number.
 */
const INVOICE_LINE = ownColumn(
  'invoices',
  sql`jsonb_path_query_array(lines, '$[*] ? (@.amount != 0)')
    -> (found.line - case total when 0 then 1 else 2 end) ->> 'description'`,
);

export const xeroInvoices = report({
  name: 'xero_invoices',
  comment:
    "The lines of a month's invoices and credit notes, for Xero. A void invoice is left out, or is credited if its month was closed",
  columns: {
    file: ['integer', `Xero takes ${MAX_DOCUMENTS_PER_FILE} invoices in a file. From 1`],
    invoice_id: ['uuid', 'In invoices'],
    invoice_number: ['text', 'Such as INV-000001, or INV-000001-C1 for its first credit note'],
    line: ['integer', 'Orders the lines of one number'],
    contact_name: ['text', 'To whom it was issued'],
    email: ['text', 'Their address'],
    payment_reference: ['text', "The tenancy's"],
    invoice_date: ['date', 'Within the month in which it counts'],
    due_date: ['date', 'When it falls due'],
    description: ['text', 'Of the line'],
    amount: money('Negative for a discount, and on a credit note'),
    ...CODING_COLUMNS,
  },
  rows: sql`
    select *, source_id as invoice_id, document_number as invoice_number,
      document_date as invoice_date, -debit as amount
    from (${documentLines('invoices', sql`${IS_INVOICE} and account <> 'receivable'`)}) as lines`,
  lookups: {
    contact_name: sql`(select label from contacts where id = ${TENANT_ID})`,
    email: sql`(select personal_email from contacts where id = ${TENANT_ID})`,
    payment_reference: sql`(
      select payment_reference from tenancies where id = ${ownColumn('invoices', sql`tenancy_id`)})`,
    description: sql`case when found.is_void then 'Void of ' || found.reference
      when found.entry = 1 then ${INVOICE_LINE} else 'Credit note on ' || found.reference end`,
  },
  order: sql`file, invoice_number, line, account`,
  extraTotals: { invoices: sql`count(distinct invoice_number collate "C")`, ...FILE_TOTALS },
});

export const xeroBills = report({
  name: 'xero_bills',
  comment:
    "A month's bills and their credit notes, for Xero. A void bill is left out, or is credited if its month was closed",
  columns: {
    file: ['integer', `Xero takes ${MAX_DOCUMENTS_PER_FILE} bills in a file. From 1`],
    bill_id: ['uuid', 'In bills'],
    bill_number: ['text', 'Such as BILL-000001, or BILL-000001-C1 for a credit note'],
    contact_name: ['text', 'The payee. Xero needs one, so a bill without has "No payee"'],
    bill_date: ['date', 'Within the month in which it counts'],
    due_date: ['date', 'When it falls due'],
    description: ['text', "With its property and the payee's own reference"],
    amount: money('Negative on a credit note'),
    ...CODING_COLUMNS,
  },
  rows: sql`
    select *, source_id as bill_id, document_number as bill_number, document_date as bill_date,
      debit as amount
    from (${documentLines('bills', sql`${IS_BILL} and account <> 'payable'`)}) as lines`,
  lookups: {
    contact_name: sql`coalesce(
      (select label from contacts where id = ${ownColumn('bills', sql`payee_id`)}), 'No payee')`,
    description: sql`concat_ws(', ',
      case when found.is_void then 'Void of ' || found.reference else found.entry_description end,
      (select property_name from properties where id = ${ownColumn('bills', sql`property_id`)}),
      ${ownColumn('bills', sql`'ref. ' || reference`)})`,
  },
  order: sql`file, bill_number, line`,
  extraTotals: { bills: sql`count(distinct bill_number collate "C")`, ...FILE_TOTALS },
});

const KIND_NAMES = JSON.stringify(
  Object.fromEntries(ENTRY_KINDS.map((kind) => [kind, termName(kind)])),
);

/** A file takes the journals that end within half of Xero's limit, so that none of them is split. */
const JOURNAL_FILE = sql`dense_rank() over (
  order by (last_line - 1) / ${sql.lit(MAX_JOURNAL_LINES_PER_FILE / 2)})`;

export const xeroJournal = report({
  name: 'xero_journal',
  comment:
    'All that a month posted besides its invoices and bills, as one manual journal for each kind of entry',
  columns: {
    file: ['integer', `Xero takes ${MAX_JOURNAL_LINES_PER_FILE} lines in a file. From 1`],
    kind: ['text', 'What the entries record, such as receipt'],
    narration: ['text', 'Names the journal. The lines of each add up to nothing'],
    date: ['date', "The month's last day"],
    account: ['text', 'In Xero, bank, receivable and payable need clearing accounts'],
    amount: money('Positive for a debit and negative for a credit'),
    ...CODING_COLUMNS,
  },
  rows: sql`
    select ${JOURNAL_FILE} as file, kind, account, amount, ${LAST_DAY} as date, ${CODING},
      'Roomledger ' || ${MONTH} || ': ' || (${sql.lit(KIND_NAMES)}::jsonb ->> kind) as narration,
      ${CHART_RANK} as rank
    from (
      select kind, account, sum(amount) as amount, count(*) over (order by kind) as last_line
      from journal where month = ${MONTH} and not (${IS_INVOICE} or ${IS_BILL})
      group by kind, account having sum(amount) <> 0
    ) as sums`,
  order: sql`file, kind, rank`,
  extraTotals: {
    journals: sql`count(distinct kind)`,
    debits: sql`coalesce(sum(greatest(amount, 0)), 0)`,
    ...FILE_TOTALS,
  },
});
