import { formatDay } from '../../../../../common/calendar.js';
import { drawTable, drawTotals, styled, type Paragraph } from '../../../platform/pdf/index.js';
import type { InvoiceView } from '../invoices/resource.js';
import type { ReceiptView } from '../receipts/resource.js';
import { finishDocument, startDocument } from './letterhead.js';
import type { Operator } from './operator.js';
import { money } from './wording.js';

/** By the resource that the money went to. */
const DEBTS: Record<string, string> = {
  invoices: 'Invoice',
  adjustments: 'Opening balance',
  settlements: 'Refunded with settlement',
};

/** What the invoice with that id was for, since its number tells a tenant little. */
function chargesOn(invoices: InvoiceView[], id: string): Paragraph[] {
  const lines = invoices.find((invoice) => invoice.id === id)?.lines ?? [];
  return lines.map(({ description }) => styled.note(description));
}

function usesOf({ allocations, unallocated }: ReceiptView, invoices: InvoiceView[]) {
  const debts = allocations.map(({ resource, id, reference, date, amount }) => [
    [styled.body(`${DEBTS[resource] ?? ''} ${reference}`), ...chargesOn(invoices, id)],
    [styled.body(formatDay(date))],
    [styled.body(money(amount))],
  ]);
  const credit = [
    [styled.body('Credit for your next invoice')],
    [],
    [styled.body(money(unallocated))],
  ];

  return unallocated > 0 ? [...debts, credit] : debts;
}

export function printReceipt(
  operator: Operator,
  receipt: ReceiptView,
  invoices: InvoiceView[],
): Promise<Buffer> {
  const { tenancy, property } = receipt;
  const name = tenancy.tenant?.name;

  const sheet = startDocument(operator, {
    kind: 'Receipt',
    number: receipt.receipt_number,
    addressee: { label: 'Received from', name, room: tenancy.room.room_number, property },
    facts: [
      ['Received on', formatDay(receipt.date)],
      ['Tenancy', tenancy.tenancy_id],
      ['Paid by', receipt.payment_method],
      ['Reference', receipt.reference],
    ],
  });

  if (!receipt.voided_on) {
    const amount = { heading: 'Amount (SGD)', width: 105, align: 'right' } as const;
    const columns = [{ heading: 'Applied to' }, { heading: 'Dated', width: 80 }, amount];
    drawTable(sheet, columns, usesOf(receipt, invoices));
  }
  drawTotals(sheet, [], [receipt.voided_on ? 'Amount voided' : 'Received', money(receipt.amount)]);
  return finishDocument(sheet, receipt);
}
