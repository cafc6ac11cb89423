import { formatDay } from '../../../../../common/calendar.js';
import { formatCents, type Cents } from '../../../../../common/money.js';
import { displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import type { BankLine } from './bank-line.js';
import { isSameTransfer, unlinkedNear } from './entered.js';

/** The fields of the receipt or payment that matching records for a line. */
export function transferOf(line: Folded<BankLine>, amount: Cents) {
  const { date, description } = line.state;
  const payment_method = /pay\s?now/i.test(description) ? 'PayNow' : 'Bank Transfer';
  return { date, amount, payment_method, reference: displayIdOf(line) } as const;
}

/**
 * The id of what staff have entered for this money on a tenancy's account or on a bill. With none,
 * it warns of anything else there that no line accounts for.
 */
export async function enteredByHand(
  work: Work,
  line: Folded<BankLine>,
  targetId: string,
  amount: Cents,
): Promise<string | undefined> {
  const near = await unlinkedNear(work, line.state.date, targetId);
  const { matches, released } = line.state;
  const wasMatched = (id: string) => [...matches, ...released].some((match) => match.id === id);

  const same = near.find((one) => isSameTransfer(one, amount) && !wasMatched(one.id));
  if (same) return same.id;

  for (const { reference, amount: entered, date } of near.slice(0, 3)) {
    work.warn(
      `${reference}, ${formatCents(entered)} on ${formatDay(date)}, is on no statement yet. ` +
        'If it is the same money, undo this match and link it',
    );
  }
  return undefined;
}
