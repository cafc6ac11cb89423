import { formatDay } from '../../../../../common/calendar.js';
import { toCents, toDollars } from '../../../../../common/money.js';
import {
  COLOURS,
  drawTable,
  drawTotals,
  styled,
  type Paragraph,
  type Total,
} from '../../../platform/pdf/index.js';
import type { TenantAccountView } from '../accounts/tenant-accounts.js';
import type { InvoiceView } from '../invoices/resource.js';
import { drawAccountBalance, drawHowToPay } from './how-to-pay.js';
import { finishDocument, startDocument } from './letterhead.js';
import type { Operator } from './operator.js';
import { money } from './wording.js';

const STATES: Record<string, Paragraph> = {
  overdue: styled.strong('Overdue', COLOURS.bad),
  paid: styled.strong('Paid', COLOURS.good),
  credited: styled.strong('Credited', COLOURS.muted),
  written_off: styled.strong('Written off', COLOURS.muted),
};

/** By the kind of entry that cleared it. An opening balance does so only when it is in credit. */
const PAID_BY: Record<string, string> = {
  receipt: 'Paid',
  settlement: 'Paid from the deposit',
  deposit_returned: 'Paid from the deposit',
  opening_balance: 'Paid in advance',
  write_off: 'Written off',
};

const PART_OF_ACCOUNT =
  'That includes this invoice. A payment goes to the oldest charges first. Ask us for a statement to see them all.';

function reductionsOf({ credit_notes, allocations }: InvoiceView): Total[] {
  return [
    ...credit_notes.map(({ date, reason, amount }): Total => {
      return [`Credited ${formatDay(date)}: ${reason}`, money(-amount)];
    }),
    ...allocations.map(({ kind, date, reference, amount }): Total => {
      return [`${PAID_BY[kind] ?? 'Paid'} ${formatDay(date)}, ${reference}`, money(-amount)];
    }),
  ];
}

interface InvoiceData {
  operator: Operator;
  invoice: InvoiceView;
  account: TenantAccountView;
}

export function printInvoice({ operator, invoice, account }: InvoiceData): Promise<Uint8Array> {
  const { tenancy, property, outstanding } = invoice;
  const name = (invoice.tenant ?? tenancy.tenant)?.name;

  const sheet = startDocument(operator, {
    kind: 'Invoice',
    number: invoice.invoice_number,
    state: STATES[invoice.status],
    addressee: { label: 'Bill to', name, room: tenancy.room.room_number, property },
    facts: [
      ['Invoice date', formatDay(invoice.date)],
      ['Due date', formatDay(invoice.due_date)],
      ['Tenancy', tenancy.tenancy_id],
      ['Payment reference', tenancy.payment_reference],
    ],
  });

  drawTable(
    sheet,
    [{ heading: 'Description' }, { heading: 'Amount (SGD)', width: 105, align: 'right' }],
    invoice.lines.map(({ description, working, amount }) => [
      [styled.body(description), ...working.map((step) => styled.note(step))],
      [styled.body(money(amount))],
    ]),
  );

  const steps: Total[] = [['Total', money(invoice.total)], ...reductionsOf(invoice)];
  if (invoice.voided_on) {
    steps.push(['Voided', money(toDollars(toCents(invoice.credited) - toCents(invoice.total)))]);
  }
  drawTotals(sheet, steps, ['Outstanding', money(outstanding)]);
  drawHowToPay(sheet, operator, outstanding, tenancy.payment_reference);
  if (account.balance !== outstanding) {
    drawAccountBalance(sheet, account, outstanding > 0 ? PART_OF_ACCOUNT : undefined);
  }
  return finishDocument(sheet, invoice);
}
