import { formatCents, sumOf, type Cents } from '../../../../../common/money.js';
import type { Month } from '../../../../../common/months.js';
import type { Work } from '../../../platform/index.js';

const MAX_NOTES = 6;

export interface RentNote {
  month: Month;
  amount: Cents;
  /** Such as `for March 2026`. */
  detail: string;
}

/** Says what was done to the rent. Many months get one sentence, since nobody would read them all. */
export function noteRent(work: Work, verb: string, notes: RentNote[]): void {
  const note = (amount: Cents, detail: string) =>
    work.noteMovement(`${formatCents(amount)} was ${verb} ${detail}`);
  const months = new Set(notes.map(({ month }) => month)).size;

  if (months > MAX_NOTES)
    note(
      sumOf(notes, ({ amount }) => amount),
      `for ${months} months`,
    );
  else for (const { amount, detail } of notes) note(amount, detail);
}
