import { formatDay } from '../../../../../common/calendar.js';
import { drawTable, drawTotals, styled, type Paragraph } from '../../../platform/pdf/index.js';
import type { TenantAccountView } from '../accounts/tenant-accounts.js';
import type { InvoiceView } from '../invoices/resource.js';
import type { ReceiptView } from '../receipts/resource.js';
import { drawAccountBalance } from './how-to-pay.js';
import { finishDocument, startDocument } from './letterhead.js';
import type { Operator } from './operator.js';
import { money } from './wording.js';

/** By the kind of entry that raised the debt. */
const DEBTS: Record<string, string> = {
  invoice: 'Invoice',
  opening_balance: 'Opening balance',
  refund: 'Refunded to you with',
  settlement: 'Refunded with settlement',
};

/** What the invoice with that id was for, since its number tells a tenant little. */
function chargesOn(invoices: InvoiceView[], id: string): Paragraph[] {
  const lines = invoices.find((invoice) => invoice.id === id)?.lines ?? [];
  return lines.map(({ description }) => styled.note(description));
}

function usesOf({ allocations, unallocated }: ReceiptView, invoices: InvoiceView[]) {
  const debts = allocations.map(({ kind, id, reference, date, amount }) => [
    [styled.body(`${DEBTS[kind] ?? ''} ${reference}`), ...chargesOn(invoices, id)],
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

interface ReceiptData {
  operator: Operator;
  receipt: ReceiptView;
  invoices: InvoiceView[];
  account: TenantAccountView;
}

export function printReceipt({
  operator,
  receipt,
  invoices,
  account,
}: ReceiptData): Promise<Uint8Array> {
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
  const undone = receipt.is_returned ? 'Amount returned' : 'Amount voided';
  drawTotals(sheet, [], [receipt.voided_on ? undone : 'Received', money(receipt.amount)]);
  if (account.balance !== 0) drawAccountBalance(sheet, account);
  return finishDocument(sheet, receipt);
}
