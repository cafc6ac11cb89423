import { formatDay } from '../../../../../common/calendar.js';
import { drawTable, drawTotals, styled, type Total } from '../../../platform/pdf/index.js';
import type { TenantAccountView } from '../accounts/tenant-accounts.js';
import type { SettlementView } from '../settlements/resource.js';
import { finishDocument, startDocument } from './letterhead.js';
import type { Operator } from './operator.js';
import { money, stayOf } from './wording.js';

const row = (description: string, dollars: number, note?: string) => [
  [styled.body(description), styled.note(note)],
  [styled.body(money(dollars))],
];

function rowsOf({ deposit_held, deposit_cancelled, balance, deductions }: SettlementView) {
  const cancelled =
    deposit_cancelled > 0
      ? `${money(deposit_cancelled)} of the deposit was never paid, and is no longer asked for`
      : undefined;
  const account = balance > 0 ? 'Unpaid rent and charges' : 'Credit on your account';

  return [
    row('Deposit held', deposit_held, cancelled),
    ...(balance === 0 ? [] : [row(account, -balance)]),
    ...deductions.map(({ description, amount }) => row(`Deduction: ${description}`, -amount)),
  ];
}

interface SettlementData {
  operator: Operator;
  settlement: SettlementView;
  account: TenantAccountView;
}

export function printSettlement({
  operator,
  settlement,
  account,
}: SettlementData): Promise<Uint8Array> {
  const { tenancy, property, refund, still_owed } = settlement;
  const name = tenancy.tenant?.name;

  const sheet = startDocument(operator, {
    kind: 'Deposit settlement',
    number: settlement.settlement_number,
    addressee: { label: 'Settled with', name, room: tenancy.room.room_number, property },
    facts: [
      ['Settled on', formatDay(settlement.date)],
      ['Tenancy', tenancy.tenancy_id],
      ['Payment reference', tenancy.payment_reference],
      ['Stay', stayOf(account)],
    ],
  });

  drawTable(
    sheet,
    [{ heading: 'Description' }, { heading: 'Amount (SGD)', width: 105, align: 'right' }],
    rowsOf(settlement),
  );

  const result: Total =
    still_owed > 0 ? ['Still owed by you', money(still_owed)] : ['Refund to you', money(refund)];
  drawTotals(sheet, [], result);

  sheet.skip(24);
  sheet.write(styled.note('These are the figures on the day of the settlement.'));
  return finishDocument(sheet, settlement);
}
