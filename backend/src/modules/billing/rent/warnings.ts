import { formatCents, sumOf, type Cents } from '#common/money';
import type { Month } from '#common/months';
import type { UnitOfWork } from '#platform/eventing';

const MAX_MONTHS_LISTED = 6;

export interface RentChange {
  month: Month;
  amount: Cents;
  /** Such as `for March 2026`. */
  detail: string;
}

/** Warns of rent that was charged or credited. Many months are summed up in one warning. */
export function warnOfRentChanges(work: UnitOfWork, verb: string, notes: RentChange[]): void {
  const note = (amount: Cents, detail: string) =>
    work.noteMovement(`${formatCents(amount)} was ${verb} ${detail}`);
  const months = new Set(notes.map(({ month }) => month)).size;

  if (months > MAX_MONTHS_LISTED) {
    const total = sumOf(notes, ({ amount }) => amount);
    note(total, `for ${months} months`);
  } else {
    for (const { amount, detail } of notes) note(amount, detail);
  }
}
