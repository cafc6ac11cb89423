import { formatDay, type Day } from '#common/calendar';
import { drawTable, drawTotals, styled, type Total } from '#platform/formats/pdf';
import { formatMoney, startDocument } from '#modules/printing/layout';
import type { PrintedLine } from '../accounts/statement.js';
import { drawHowToPay } from './how-to-pay.js';
import { formatStay, type DocumentData } from './tenant-document.js';

interface StatementData extends DocumentData {
  lines: PrintedLine[];
  date: Day;
}

const AMOUNT = { width: 70, align: 'right' } as const;
const COLUMNS = [
  { heading: 'Date', width: 64 },
  { heading: 'Details' },
  { heading: 'Charged', ...AMOUNT },
  { heading: 'Paid or credited', ...AMOUNT, width: 84 },
  { heading: 'Balance', ...AMOUNT },
];

function rowOf({ date, description, reference, amount, balance }: PrintedLine) {
  return [
    [styled.body(formatDay(date))],
    [styled.body(description), styled.note(reference)],
    amount >= 0 ? [styled.body(formatMoney(amount))] : [],
    amount < 0 ? [styled.body(formatMoney(-amount))] : [],
    [styled.body(formatMoney(balance))],
  ];
}

export function printStatement({ operator, account, lines, date }: StatementData) {
  const { tenancy, property, payment_reference, deposit_held } = account;
  const name = tenancy.tenant?.name;
  const balance = lines.at(-1)?.balance ?? 0;

  const pdf = startDocument(operator, {
    kind: 'Statement',
    number: tenancy.tenancy_id,
    addressee: { label: 'Account of', name, room: tenancy.room.room_number, property },
    facts: [
      ['Statement date', formatDay(date)],
      ['Payment reference', payment_reference],
      ['Deposit held', formatMoney(deposit_held)],
      ['Stay', formatStay(account)],
    ],
  });

  const nothing = [[], [styled.quiet('Nothing has been charged or paid yet.')]];
  drawTable(pdf, COLUMNS, lines.length > 0 ? lines.map(rowOf) : [nothing]);

  const result: Total = [
    balance < 0 ? 'In credit' : 'Balance owed',
    formatMoney(Math.abs(balance)),
  ];
  drawTotals(pdf, [], result);
  drawHowToPay(pdf, operator, balance, payment_reference);
  return pdf.finish();
}
