import { sumOf, type Cents } from '#common/money';
import type { LoadedRecord } from '#platform/records';
import { netLines, type Invoice, type InvoiceLine } from '../records/invoice.js';
import { isDiscount, remainderOf, type Instalment } from './instalments.js';
import type { RentDifference } from './schedule.js';

/* Which lines of which invoices to credit, when the terms ask for less than was billed. */

/** A credit note in the making. Each line has its net `amount`, and what is to be `credited` of it. */
export interface PlannedCredit {
  invoice: LoadedRecord<Invoice>;
  lines: (InvoiceLine & { credited: Cents })[];
}

type Lines = PlannedCredit['lines'];

export const creditedOn = (lines: Lines): Cents => sumOf(lines, ({ credited }) => credited);

/** What was waived is not credited twice, and is not billed again when the terms are changed back. */
function credit(lines: Lines, total: Cents): void {
  let left = total;
  for (const line of lines) {
    const amount = Math.max(Math.min(left, line.amount - line.credited), 0);
    line.credited += amount;
    left -= amount;
  }
}

/** Lowers discounts by up to `total`, and returns by how much. */
function takeBack(lines: Lines, total: Cents): Cents {
  let left = Math.max(total, 0);
  for (const line of lines) {
    const amount = Math.max(Math.min(left, line.credited - line.amount), 0);
    line.credited -= amount;
    left -= amount;
  }
  return Math.max(total, 0) - left;
}

/** What was forgiven is not given again: it lowers the credit before any discount is set free. */
function keepAboveZero({ invoice, lines }: PlannedCredit): void {
  const owed = lines.filter(({ kind }) => kind !== 'deposit');
  const shortfall = () => creditedOn(owed) - sumOf(owed, ({ amount }) => amount);
  const goodwill = invoice.state.credit_notes.filter(({ uncovers }) => !uncovers);

  let left = Math.min(
    shortfall(),
    sumOf(
      goodwill.flatMap(({ amounts }) => amounts),
      (amount) => amount,
    ),
  );
  for (const line of [...owed].reverse()) {
    const amount = Math.max(Math.min(left, line.credited), 0);
    line.credited -= amount;
    left -= amount;
  }
  takeBack(owed, shortfall());
}

/**
 * Credits the newest invoices first. A discount that is now too large shrinks within the same credit
 * note, and so does one that would take its invoice below zero.
 */
export function planCredits(
  invoices: LoadedRecord<Invoice>[],
  rent: { tenancyId: string; differences: RentDifference[] },
  instalments: Instalment[],
): PlannedCredit[] {
  const credits = [...invoices].reverse().map((invoice) => ({
    invoice,
    lines: netLines(invoice.state).map((line) => ({ ...line, credited: 0 })),
  }));
  const linesFor = (key: string, lines: Lines) => lines.filter((line) => line.instalment === key);

  for (const { month, amount } of rent.differences) {
    const ofMonth = credits.filter(
      ({ invoice: { state } }) =>
        state.tenancy_id === rent.tenancyId && state.month === month && state.covers?.rent,
    );
    const lines = ofMonth.flatMap((one) =>
      one.lines.filter(({ kind }) => kind === 'rent').reverse(),
    );
    credit(lines, -amount);
  }

  // Of a discount, only a line that took it back has anything to credit.
  for (const instalment of instalments) {
    const lines = credits.flatMap((one) => linesFor(instalment.key, one.lines));
    credit(lines, -remainderOf(instalment));
  }

  const changed = credits.filter(({ lines }) => creditedOn(lines) > 0);
  for (const discount of instalments.filter(isDiscount)) {
    let excess = remainderOf(discount);
    for (const { lines } of changed) {
      excess -= takeBack(linesFor(discount.key, lines), Math.min(excess, creditedOn(lines)));
    }
  }

  for (const one of changed) keepAboveZero(one);
  return changed.filter(({ lines }) => lines.some(({ credited }) => credited > 0)).reverse();
}
