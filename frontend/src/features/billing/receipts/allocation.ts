import { type Cents, toCents, toDollars } from '../../../../../common/money';
import type { OpenDebt } from '../../../api/generated/types';

/** Dollars that staff have put against debts, by the debt's id. */
export type ManualAmounts = Record<string, number | null | undefined>;

export interface AllocationPreview {
  /** Dollars for each debt, by its id. */
  paid: Record<string, number>;
  /** The amount left after all debts, negative if more was allocated by hand than received. */
  credit: number;
}

/**
 * Predicts how the server will allocate a receipt: the manual amounts first, and then the oldest
 * debts. `debts` must be sorted by due date.
 */
export function previewAllocation(
  debts: OpenDebt[],
  dollars: number,
  chosen: ManualAmounts,
): AllocationPreview {
  const chosenFor = (debt: OpenDebt): Cents => toCents(chosen[debt.id] ?? 0);
  const paid: AllocationPreview['paid'] = {};
  let left = debts.reduce((rest, debt) => rest - chosenFor(debt), toCents(dollars));

  for (const debt of debts) {
    const more = Math.max(0, Math.min(left, toCents(debt.outstanding) - chosenFor(debt)));
    paid[debt.id] = toDollars(chosenFor(debt) + more);
    left -= more;
  }
  return { paid, credit: toDollars(left) };
}
