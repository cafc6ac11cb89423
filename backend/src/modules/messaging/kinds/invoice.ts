import { sql } from 'kysely';
import { formatDay, type Day } from '#common/calendar';
import { formatDollars } from '#common/money';
import { readSettings } from '#modules/administration';
import { invoicePdf, invoiceRecord, LINE_DESCRIPTIONS } from '#modules/billing';
import { receivableOn } from '#modules/journal';
import { accountBalance } from '#modules/leasing';
import {
  ACCOUNT_COLUMNS,
  accountDetail,
  draftFor,
  howToPay,
  PLACE_FIELD,
  PORTAL_LINK,
  type AccountRow,
} from './accounts.js';
import type { Draft, SendableComposer } from './composer.js';

interface InvoiceRow extends AccountRow {
  description: string;
  due_date: Day;
  total: number;
  outstanding: number;
  balance: number;
  is_void: boolean;
  addressee_has_left: boolean;
}

function obstacleTo({ is_void, addressee_has_left }: InvoiceRow) {
  if (is_void) return 'The invoice is void';
  return addressee_has_left
    ? 'It was issued to somebody who is no longer on the tenancy'
    : undefined;
}

function describeAmounts({ total, outstanding, due_date, balance }: InvoiceRow) {
  const details: Draft['details'] = [];
  if (outstanding !== total || total === 0) details.push(['Invoice total', formatDollars(total)]);
  details.push(['To pay', outstanding > 0 ? formatDollars(outstanding) : 'Nothing']);
  if (outstanding > 0) details.push(['Due date', formatDay(due_date)]);
  if (balance !== outstanding) details.push(accountDetail(balance));
  return details;
}

export const invoice: SendableComposer = {
  label: 'Invoice',
  about: invoiceRecord,
  permission: 'post',
  once: 'ever',
  subject: 'Invoice {{ invoice.number }} for {{ place }}',
  body: 'Hi {{ recipient.name }},\n\nHere is your invoice for {{ place }}: {{ invoice.description }}.',
  fields: {
    ...PLACE_FIELD,
    'invoice.number': 'INV-000001',
    'invoice.description': 'Rent for March 2026',
    'invoice.outstanding': '$1,200.00',
    'invoice.due_date': '01 Mar 2026',
  },
  link: PORTAL_LINK,
  attachment: ({ db }, id) => invoicePdf(db, id),

  async draft({ db }, ids) {
    const settings = await readSettings(db);
    const { rows } = await sql<InvoiceRow>`
      select invoices.id as entity_id, invoices.display_id as reference, ${ACCOUNT_COLUMNS},
        ${LINE_DESCRIPTIONS} as description, due_date, total, voided_on is not null as is_void,
        ${receivableOn('invoices.id')} as outstanding, ${accountBalance()} as balance,
        invoices.tenant_id is not null and not exists (
          select from tenancy_tenants as link
          where link.tenancy_id = tenancies.id and link.tenant_id = invoices.tenant_id
        ) as addressee_has_left
      from invoices join tenancies on tenancies.id = invoices.tenancy_id
      where invoices.id = any(${ids}) order by invoices.number`.execute(db);

    return rows.map((row) =>
      draftFor(invoiceRecord.name, row, {
        amount: row.outstanding,
        values: {
          'invoice.number': row.reference,
          'invoice.description': row.description,
          'invoice.outstanding': formatDollars(row.outstanding),
          'invoice.due_date': formatDay(row.due_date),
        },
        details: [...describeAmounts(row), ...(row.balance > 0 ? howToPay(settings, row) : [])],
        obstacle: obstacleTo(row),
      }),
    );
  },
};
