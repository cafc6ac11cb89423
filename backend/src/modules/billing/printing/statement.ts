import { type Day, formatDay } from '../../../../../common/calendar.js';
import { drawTable, drawTotals, styled, type Total } from '../../../platform/pdf/index.js';
import type { StatementLine } from '../accounts/statement.js';
import type { TenantAccountView } from '../accounts/tenant-accounts.js';
import { drawHowToPay } from './how-to-pay.js';
import { startDocument } from './letterhead.js';
import type { Operator } from './operator.js';
import { money, stayOf } from './wording.js';

interface StatementData {
  operator: Operator;
  account: TenantAccountView;
  lines: StatementLine[];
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

function rowOf({ date, description, reference, amount, balance }: StatementLine) {
  return [
    [styled.body(formatDay(date))],
    [styled.body(description), styled.note(reference)],
    amount >= 0 ? [styled.body(money(amount))] : [],
    amount < 0 ? [styled.body(money(-amount))] : [],
    [styled.body(money(balance))],
  ];
}

export function printStatement({
  operator,
  account,
  lines,
  date,
}: StatementData): Promise<Uint8Array> {
  const { tenancy, property, payment_reference, deposit_held } = account;
  const name = tenancy.tenant?.name;
  const balance = lines.at(-1)?.balance ?? 0;

  const sheet = startDocument(operator, {
    kind: 'Statement',
    number: tenancy.tenancy_id,
    addressee: { label: 'Account of', name, room: tenancy.room.room_number, property },
    facts: [
      ['Statement date', formatDay(date)],
      ['Payment reference', payment_reference],
      ['Deposit held', money(deposit_held)],
      ['Stay', stayOf(account)],
    ],
  });

  const nothing = [[], [styled.quiet('Nothing has been charged or paid yet.')]];
  drawTable(sheet, COLUMNS, lines.length > 0 ? lines.map(rowOf) : [nothing]);

  const result: Total = [balance < 0 ? 'In credit' : 'Balance owed', money(Math.abs(balance))];
  drawTotals(sheet, [], result);
  drawHowToPay(sheet, operator, balance, payment_reference);
  return sheet.finish();
}
