import { formatCents, sumOf } from '#common/money';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import type { TenantAccount } from '../receivables/account.js';
import { adjustmentRecord } from '../records/adjustment.js';
import { allocationTo, type Allocation } from '../records/allocation.js';
import { invoiceTotal, type Invoice } from '../records/invoice.js';
import { isPosted } from '../records/posting.js';

const writeOffsOf = ({ adjustments }: TenantAccount) =>
  adjustments.filter((one) => isPosted(one) && one.state.kind === 'write_off');

function allocatedTo(invoices: LoadedRecord<Invoice>[], allocations: Allocation[]) {
  const own = allocations.filter(({ debt_id }) => invoices.some(({ id }) => id === debt_id));
  return sumOf(own, ({ amount }) => amount);
}

/** Without this warning, staff would expect the balance to fall by the whole credit. */
export function warnIfWrittenOff(
  work: UnitOfWork,
  account: TenantAccount,
  credited: LoadedRecord<Invoice>,
) {
  for (const writeOff of writeOffsOf(account)) {
    if (allocatedTo([credited], writeOff.state.allocations) === 0) continue;
    work.warn(`The credit first reduces the write-off ${displayIdOf(writeOff)}, not the balance`);
  }
}

/**
 * Allocates to a new invoice what each write-off lost when the month's `earlier` invoices were
 * credited, so that a change and its undo cancel out.
 */
export async function restoreWriteOffs(
  work: UnitOfWork,
  account: TenantAccount,
  earlier: LoadedRecord<Invoice>[],
  invoice: LoadedRecord<Invoice>,
): Promise<void> {
  let left = invoiceTotal(invoice.state);

  for (const { id } of writeOffsOf(account)) {
    const writeOff = await work.load(adjustmentRecord, { id });
    const { allocations, first_allocations } = writeOff.state;
    const lost = allocatedTo(earlier, first_allocations) - allocatedTo(earlier, allocations);
    const amount = Math.min(left, lost);
    if (amount <= 0) continue;

    const restored = allocationTo({ ...invoice.state, id: invoice.id, amount }, amount);
    const data = { allocations: [...allocations, restored] };
    work.record(adjustmentRecord, id, [{ type: 'AdjustmentAllocated', data }]);
    work.noteMovement(`${formatCents(amount)} is written off again, on ${displayIdOf(writeOff)}`);
    left -= amount;
  }
}
