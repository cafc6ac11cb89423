import { sql } from 'kysely';
import { money, MONTH, report, sumWhere, TENANCY_COLUMNS, withTenancy } from './report.js';

/* The journal lines behind Billed and Collected. The Financial Overview sums the same lines. */

export const BILLED_LINES = sql`account = 'receivable' and kind in ('invoice', 'credit_note')`;
/** A booking fee counts when it is credited to a tenancy, since until then it may go back. */
export const COLLECTED_LINES = sql`account = 'receivable' and kind in ('receipt', 'booking_fee')`;

export const billedReport = report({
  name: 'billed',
  comment: 'The invoices and credit notes that count in a month. Those voided in it are left out',
  columns: {
    invoice_id: ['uuid', 'In invoices'],
    invoice_number: ['text', 'Such as INV-000001'],
    date: ['date', 'When it was issued'],
    kind: ['text', 'Such as rent or utilities'],
    ...TENANCY_COLUMNS,
    invoiced: money(
      'As it was issued, with any deposit. Negative for a void after its month closed',
    ),
    credited: money('By its credit notes, as a negative amount'),
    billed: money('The two together'),
  },
  ...withTenancy(sql`
    select id as invoice_id, display_id as invoice_number, date, kind, tenancy_id,
      invoiced, billed - invoiced as credited, billed
    from (
      select source_id, ${sumWhere(sql`amount`, sql`kind = 'invoice'`)} as invoiced,
        sum(amount) as billed
      from journal where month = ${MONTH} and ${BILLED_LINES} group by source_id
    ) as posted
    join invoices on invoices.id = source_id
    where invoiced <> 0 or billed <> 0`),
  order: sql`invoice_number`,
});

export const collectedReport = report({
  name: 'collected',
  comment:
    'The receipts of a month, those that the bank returned in it, and the booking fees credited in it. Void ones are left out',
  columns: {
    receipt_id: ['uuid', 'In receipts, or in adjustments for a booking fee'],
    receipt_number: ['text', 'Such as RCT-000001'],
    date: ['date', 'When it was received, or returned'],
    payment_method: ['text', 'Such as PayNow, or Booking fee'],
    ...TENANCY_COLUMNS,
    collected: money('Negative for the return, or the late void, of a receipt of an earlier month'),
  },
  ...withTenancy(sql`
    select id as receipt_id, display_id as receipt_number, posted.date, payment_method, tenancy_id,
      collected
    from (
      select source_id, min(date) as date, -sum(amount) as collected
      from journal where month = ${MONTH} and ${COLLECTED_LINES} and not is_reallocation
      group by source_id having sum(amount) <> 0
    ) as posted
    join (
      select id, display_id, payment_method, tenancy_id from receipts
      union all select id, display_id, 'Booking fee', tenancy_id from adjustments
    ) as received on received.id = source_id`),
  order: sql`date, receipt_number`,
});
