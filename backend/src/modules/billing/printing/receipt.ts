import { formatDay } from '#common/calendar';
import { drawTable, drawTotals, styled, type Paragraph } from '#platform/formats/pdf';
import { AMOUNT_COLUMN, formatMoney, startDocument } from '#modules/printing/layout';
import type { InvoiceView } from '../invoices/index.js';
import type { ReceiptView } from '../receipts/index.js';
import { drawAccountBalance } from './how-to-pay.js';
import { finishDocument, type DocumentData } from './tenant-document.js';

/** By the kind of entry that raised the debt. */
const DEBT_LABELS: Record<string, string> = {
  invoice: 'Invoice',
  opening_balance: 'Opening balance',
  refund: 'Refunded to you with',
  settlement: 'Refunded with settlement',
};

/** The invoice's line descriptions, since its number tells a tenant little. */
function invoiceLineNotes(invoices: InvoiceView[], id: string): Paragraph[] {
  const lines = invoices.find((invoice) => invoice.id === id)?.lines ?? [];
  return lines.map(({ description }) => styled.note(description));
}

function allocationRows({ allocations, unallocated }: ReceiptView, invoices: InvoiceView[]) {
  const debts = allocations.map(({ kind, id, reference, date, amount }) => [
    [styled.body(`${DEBT_LABELS[kind] ?? ''} ${reference}`), ...invoiceLineNotes(invoices, id)],
    [styled.body(formatDay(date))],
    [styled.body(formatMoney(amount))],
  ]);
  const credit = [
    [styled.body('Credit for your next invoice')],
    [],
    [styled.body(formatMoney(unallocated))],
  ];

  return unallocated > 0 ? [...debts, credit] : debts;
}

interface ReceiptData extends DocumentData {
  receipt: ReceiptView;
  invoices: InvoiceView[];
}

export function printReceipt({ operator, receipt, invoices, account }: ReceiptData) {
  const { tenancy, property } = receipt;
  const name = tenancy.tenant?.name;

  const pdf = startDocument(operator, {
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
    const columns = [{ heading: 'Applied to' }, { heading: 'Dated', width: 80 }, AMOUNT_COLUMN];
    drawTable(pdf, columns, allocationRows(receipt, invoices));
  }
  const undone = receipt.is_returned ? 'Amount returned' : 'Amount voided';
  drawTotals(pdf, [], [receipt.voided_on ? undone : 'Received', formatMoney(receipt.amount)]);
  if (account.balance !== 0) drawAccountBalance(pdf, account);
  return finishDocument(pdf, receipt);
}
