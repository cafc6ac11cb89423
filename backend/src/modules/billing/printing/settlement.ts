import { formatDay } from '#common/calendar';
import { drawTable, drawTotals, styled, type Total } from '#platform/formats/pdf';
import { AMOUNT_COLUMN, formatMoney, startDocument } from '#modules/printing/layout';
import type { SettlementView } from '../settlements/index.js';
import { finishDocument, formatStay, type DocumentData } from './tenant-document.js';

const row = (description: string, dollars: number, note?: string) => [
  [styled.body(description), styled.note(note)],
  [styled.body(formatMoney(dollars))],
];

function rowsOf({ deposit_held, deposit_cancelled, balance, deductions }: SettlementView) {
  const cancelled =
    deposit_cancelled > 0
      ? `${formatMoney(deposit_cancelled)} of the deposit was never paid, and is no longer asked for`
      : undefined;
  const account = balance > 0 ? 'Unpaid rent and charges' : 'Credit on your account';

  return [
    row('Deposit held', deposit_held, cancelled),
    ...(balance === 0 ? [] : [row(account, -balance)]),
    ...deductions.map(({ description, amount }) => row(`Deduction: ${description}`, -amount)),
  ];
}

interface SettlementData extends DocumentData {
  settlement: SettlementView;
}

export function printSettlement({ operator, settlement, account }: SettlementData) {
  const { tenancy, property, refund, still_owed } = settlement;
  const name = tenancy.tenant?.name;

  const pdf = startDocument(operator, {
    kind: 'Deposit settlement',
    number: settlement.settlement_number,
    addressee: { label: 'Settled with', name, room: tenancy.room.room_number, property },
    facts: [
      ['Settled on', formatDay(settlement.date)],
      ['Tenancy', tenancy.tenancy_id],
      ['Payment reference', tenancy.payment_reference],
      ['Stay', formatStay(account)],
    ],
  });

  drawTable(pdf, [{ heading: 'Description' }, AMOUNT_COLUMN], rowsOf(settlement));

  const result: Total =
    still_owed > 0
      ? ['Still owed by you', formatMoney(still_owed)]
      : ['Refund to you', formatMoney(refund)];
  drawTotals(pdf, [], result);

  pdf.skip(24);
  pdf.write(styled.note('These are the figures on the day of the settlement.'));
  return finishDocument(pdf, settlement);
}
