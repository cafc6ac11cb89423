import { formatDay, type Day } from '#common/calendar';
import { sumOf, toCents, toDollars } from '#common/money';
import { drawTable, drawTotals, PdfLayout, styled } from '#platform/formats/pdf';
import type { Operator } from '#modules/printing';
import { AMOUNT_COLUMN, drawLetterhead, formatMoney, joinPresent } from '#modules/printing/layout';
import type { BillView } from '../bills/index.js';
import type { BatchTransfer, TransferBill } from './views.js';

/* The layout that the worker pool runs. The main thread never loads it. */

interface AdviceData {
  operator: Operator;
  batch: { number: string; date: Day; isPaid: boolean };
  transfers: BatchTransfer[];
  bills: BillView[];
}

type Deduction = [label: string, dollars: number];

/** Why less is paid than was billed. A bill that has changed since gets one line for all of it. */
function deductionsFrom(bill: BillView, paid: TransferBill): Deduction[] {
  const deductions = [
    ...bill.credit_notes.map(({ date, amount }): Deduction => [
      `Credit note of ${formatDay(date)}`,
      amount,
    ]),
    ...bill.set_offs.map(({ work_order, reference, amount }): Deduction => [
      work_order ? `Your share of ${work_order.work_order_number}` : `Overpaid on ${reference}`,
      amount,
    ]),
    ...bill.payments
      .filter(({ id }) => id !== paid.payment_id)
      .map(({ date, amount }): Deduction => [`Paid on ${formatDay(date)}`, amount]),
  ];

  const difference = toCents(bill.amount) - toCents(paid.amount);
  if (difference === 0) return [];

  const addsUp = sumOf(deductions, ([, dollars]) => toCents(dollars)) === difference;
  return addsUp ? deductions : [['Not in this payment', toDollars(difference)]];
}

function billRow(bill: BillView, paid: TransferBill) {
  const notes = [
    joinPresent(
      ' · ',
      paid.reference,
      paid.bill_number,
      !bill.overhead ? paid.property_name : null,
    ),
    ...deductionsFrom(bill, paid).map(([label, dollars]) => `${label}: ${formatMoney(-dollars)}`),
  ];
  return [
    [styled.body(paid.label), ...notes.map((note) => styled.note(note))],
    [styled.body(formatDay(paid.date))],
    [styled.body(formatMoney(bill.amount))],
    [styled.body(formatMoney(paid.amount))],
  ];
}

const COLUMNS = [
  { heading: 'For' },
  { heading: 'Dated', width: 70 },
  { ...AMOUNT_COLUMN, heading: 'Billed (SGD)', width: 80 },
  { ...AMOUNT_COLUMN, width: 85 },
];

/** An advice is sent by email or post, so it shows only the end of the account number. */
function describeAccount({ banking_bank_name: bank, banking_account_number }: BatchTransfer) {
  const ending = (banking_account_number ?? '').replace(/[^A-Za-z\d]/g, '').slice(-4);
  return joinPresent(', ', bank, ending && `account ending ${ending}`);
}

/** One advice for each transfer, each from a new page. */
export function printRemittanceAdvice({ operator, batch, transfers, bills }: AdviceData) {
  const pdf = new PdfLayout(`Remittance advice ${batch.number}`);
  const billsById = new Map(bills.map((bill) => [bill.id, bill]));

  for (const [index, transfer] of transfers.entries()) {
    if (index > 0) pdf.addPage();
    drawLetterhead(pdf, operator, {
      kind: 'Remittance advice',
      number: batch.number,
      addressee: { label: 'Payment to', name: transfer.banking_account_name },
      facts: [
        [batch.isPaid ? 'Paid on' : 'To be paid on', formatDay(batch.date)],
        ['Paid into', describeAccount(transfer)],
      ],
    });

    const rows = transfer.bills.flatMap((paid) => {
      const bill = billsById.get(paid.id);
      return bill ? [billRow(bill, paid)] : [];
    });
    const total = toDollars(sumOf(transfer.bills, ({ amount }) => toCents(amount)));
    drawTable(pdf, COLUMNS, rows);
    drawTotals(pdf, [], [batch.isPaid ? 'Paid' : 'To be paid', formatMoney(total)]);
  }
  return pdf.finish();
}
