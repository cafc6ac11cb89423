import { formatCents, sumOf } from '../../../../../common/money.js';
import { displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import type { TenantAccount } from '../accounts/account.js';
import { allocationTo, type Allocation } from '../accounts/allocation.js';
import { adjustmentRecord } from '../adjustments/projection.js';
import { totalOf, type Invoice } from '../invoices/invoice.js';
import { isLive } from '../postings/posting.js';

const writeOffsOf = ({ adjustments }: TenantAccount) =>
  adjustments.filter((one) => isLive(one) && one.state.kind === 'write_off');

function totalOn(invoices: Folded<Invoice>[], allocations: Allocation[]) {
  const own = allocations.filter(({ debt_id }) => invoices.some(({ id }) => id === debt_id));
  return sumOf(own, ({ amount }) => amount);
}

/** Otherwise staff would expect the balance to fall by the whole credit. */
export function warnIfWrittenOff(work: Work, account: TenantAccount, credited: Folded<Invoice>) {
  for (const writeOff of writeOffsOf(account)) {
    if (totalOn([credited], writeOff.state.allocations) === 0) continue;
    work.warn(`The credit first reduces the write-off ${displayIdOf(writeOff)}, not the balance`);
  }
}

/**
 * Gives a write-off back what it lost when the month's `earlier` invoices were credited, so that a
 * step and its undo cancel out.
 */
export async function writeOffAgain(
  work: Work,
  account: TenantAccount,
  earlier: Folded<Invoice>[],
  invoice: Folded<Invoice>,
): Promise<void> {
  let left = totalOf(invoice.state);

  for (const { id } of writeOffsOf(account)) {
    const writeOff = await work.load(adjustmentRecord, { id });
    const { allocations, first_allocations } = writeOff.state;
    const lost = totalOn(earlier, first_allocations) - totalOn(earlier, allocations);
    const amount = Math.min(left, lost);
    if (amount <= 0) continue;

    const again = allocationTo({ ...invoice.state, id: invoice.id, amount }, amount);
    const data = { allocations: [...allocations, again] };
    work.record(adjustmentRecord, id, [{ type: 'AdjustmentAllocated', data }]);
    work.noteMovement(`${formatCents(amount)} is written off again, on ${displayIdOf(writeOff)}`);
    left -= amount;
  }
}
