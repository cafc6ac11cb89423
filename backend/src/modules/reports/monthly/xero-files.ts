import type { Day } from '#common/calendar';
import type { XeroReportName } from '#common/reports';
import { Conflict, InvalidInput } from '#platform/errors';
import type { ExportColumn } from '#platform/formats/spreadsheets';
import type { ReportRow } from './report.js';

type Column = ExportColumn<ReportRow>;

/** Stands where a code or a tax type is not known. Xero would take a blank without complaint. */
export const MISSING = 'MISSING';

const text = (label: string, key: string): Column => ({
  label,
  kind: 'text',
  value: (row) => row[key],
});

const day = (label: string, key: string): Column => ({
  label,
  kind: 'text',
  value: (row) => (row[key] as Day).split('-').reverse().join('/'),
});

const amount = (label: string): Column => ({ label, kind: 'money', value: (row) => row.amount });

const coding = (taxLabel: string): Column[] => [
  {
    label: '*AccountCode',
    kind: 'text',
    value: (row) => row.account_code ?? `${MISSING}: ${row.account_name}`,
  },
  { label: taxLabel, kind: 'text', value: (row) => row.tax_type ?? MISSING },
];

const PRICE: Column[] = [
  { label: '*Quantity', kind: 'number', value: () => 1 },
  amount('*UnitAmount'),
  ...coding('*TaxType'),
  { label: 'Currency', kind: 'text', value: () => 'SGD' },
];

/** The headers and date format of Xero's imports. Xero joins the rows that have the same `key`. */
export const XERO_LAYOUTS: Record<XeroReportName, { key: string; columns: Column[] }> = {
  'xero-invoices': {
    key: 'invoice_number',
    columns: [
      text('*ContactName', 'contact_name'),
      text('EmailAddress', 'email'),
      text('*InvoiceNumber', 'invoice_number'),
      text('Reference', 'payment_reference'),
      day('*InvoiceDate', 'invoice_date'),
      day('*DueDate', 'due_date'),
      text('*Description', 'description'),
      ...PRICE,
    ],
  },
  'xero-bills': {
    key: 'bill_number',
    columns: [
      text('*ContactName', 'contact_name'),
      text('*InvoiceNumber', 'bill_number'),
      day('*InvoiceDate', 'bill_date'),
      day('*DueDate', 'due_date'),
      text('Description', 'description'),
      ...PRICE,
    ],
  },
  'xero-journal': {
    key: 'narration',
    columns: [
      text('*Narration', 'narration'),
      day('*Date', 'date'),
      text('Description', 'account_name'),
      ...coding('*TaxRate'),
      amount('*Amount'),
    ],
  },
};

function checkCoding(rows: ReportRow[]): void {
  const uncoded = new Set(rows.filter((row) => !row.account_code).map((row) => row.account_name));
  const steps = [
    uncoded.size > 0 && `a Xero code for ${[...uncoded].join(', ')} in the Chart of Accounts`,
    rows.some((row) => !row.tax_type) && "Xero's tax type under Settings",
  ].filter(Boolean);

  if (steps.length > 0) throw new Conflict(`First enter ${steps.join(', and ')}`);
}

/** Includes every line of a document with any line in `found`, or Xero would import a smaller one. */
export function xeroFile(
  name: XeroReportName,
  all: ReportRow[],
  found: ReportRow[],
  file: number | null | undefined,
) {
  checkCoding(all);

  const files = Number(all.at(-1)?.file ?? 1);
  if (file == null ? files > 1 : file > files) {
    throw new InvalidInput({
      file: `Choose a file from 1 to ${files}: Xero limits the size of each`,
    });
  }

  const { key, columns } = XERO_LAYOUTS[name];
  const wanted = new Set(found.map((row) => row[key]));
  return { columns, rows: all.filter((row) => row.file === (file ?? 1) && wanted.has(row[key])) };
}
