import { formatDay } from '#common/calendar';
import { toCents, toDollars } from '#common/money';
import {
  COLOURS,
  drawTable,
  drawTotals,
  styled,
  type Paragraph,
  type Total,
} from '#platform/formats/pdf';
import { AMOUNT_COLUMN, formatMoney, startDocument } from '#modules/printing/layout';
import type { InvoiceView } from '../invoices/index.js';
import { drawAccountBalance, drawHowToPay } from './how-to-pay.js';
import { finishDocument, type DocumentData } from './tenant-document.js';

const STATUS_LABELS: Record<string, Paragraph> = {
  overdue: styled.strong('Overdue', COLOURS.bad),
  paid: styled.strong('Paid', COLOURS.good),
  credited: styled.strong('Credited', COLOURS.muted),
  written_off: styled.strong('Written off', COLOURS.muted),
};

/** By the kind of entry that paid the invoice. An opening balance pays only when it is in credit. */
const PAYMENT_LABELS: Record<string, string> = {
  receipt: 'Paid',
  settlement: 'Paid from the deposit',
  deposit_returned: 'Paid from the deposit',
  booking_fee: 'Less the booking fee, credited',
  opening_balance: 'Paid in advance',
  write_off: 'Written off',
};

const ACCOUNT_BALANCE_NOTE =
  'That includes this invoice. A payment goes to the oldest charges first. Ask us for a statement to see them all.';

function reductionsOf({ credit_notes, allocations }: InvoiceView): Total[] {
  return [
    ...credit_notes
      .filter(({ amount }) => amount > 0)
      .map(({ date, reason, amount }): Total => {
        return [`Credited ${formatDay(date)}: ${reason}`, formatMoney(-amount)];
      }),
    ...allocations.map(({ kind, date, reference, amount }): Total => {
      return [
        `${PAYMENT_LABELS[kind] ?? 'Paid'} ${formatDay(date)}, ${reference}`,
        formatMoney(-amount),
      ];
    }),
  ];
}

interface InvoiceData extends DocumentData {
  invoice: InvoiceView;
}

export function printInvoice({ operator, invoice, account }: InvoiceData) {
  const { tenancy, property, outstanding } = invoice;
  const name = (invoice.tenant ?? tenancy.tenant)?.name;

  const pdf = startDocument(operator, {
    kind: 'Invoice',
    number: invoice.invoice_number,
    state: STATUS_LABELS[invoice.status],
    addressee: { label: 'Bill to', name, room: tenancy.room.room_number, property },
    facts: [
      ['Invoice date', formatDay(invoice.date)],
      ['Due date', formatDay(invoice.due_date)],
      ['Tenancy', tenancy.tenancy_id],
      ['Payment reference', tenancy.payment_reference],
    ],
  });

  drawTable(
    pdf,
    [{ heading: 'Description' }, AMOUNT_COLUMN],
    invoice.lines.map(({ description, working, amount }) => [
      [styled.body(description), ...working.map((step) => styled.note(step))],
      [styled.body(formatMoney(amount))],
    ]),
  );

  const steps: Total[] = [['Total', formatMoney(invoice.total)], ...reductionsOf(invoice)];
  if (invoice.voided_on) {
    steps.push([
      'Voided',
      formatMoney(toDollars(toCents(invoice.credited) - toCents(invoice.total))),
    ]);
  }
  drawTotals(pdf, steps, ['Outstanding', formatMoney(outstanding)]);
  drawHowToPay(pdf, operator, outstanding, tenancy.payment_reference);
  if (account.balance !== outstanding) {
    drawAccountBalance(pdf, account, outstanding > 0 ? ACCOUNT_BALANCE_NOTE : undefined);
  }
  return finishDocument(pdf, invoice);
}
