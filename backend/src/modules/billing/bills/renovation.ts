import { action, RecordCommand } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { codeOf, findAccount } from '#modules/journal';
import { propertyWithRenovation, RenovationReference } from '#modules/leasing';
import { billRecord, type Bill } from '../records/bill.js';
import { loadUnvoided } from '../records/posting.js';

/** Rent is due with or without the works, and a deposit or a refund is no cost at all. */
export async function checkFitsRenovation(work: UnitOfWork, bill: Bill): Promise<void> {
  if (!bill.renovation_id) return;

  const account = bill.account && (await findAccount(work, codeOf(bill.account)));
  if (account?.type !== 'cost' || bill.category === 'rent' || bill.recurring_bill_id) {
    throw new InvalidInput({ renovation_id: 'Only a one-off cost can belong to a renovation' });
  }
  await propertyWithRenovation(work, bill);
}

/** Makes a bill belong to a renovation, or to none. Its account stays, so the books do not change. */
export async function setBillRenovation(
  work: UnitOfWork,
  id: string,
  renovation_id: string | null,
) {
  const { state } = await loadUnvoided(work, billRecord, id);
  if (renovation_id === (state.renovation_id ?? null)) return id;

  await checkFitsRenovation(work, { ...state, renovation_id });
  return work.record(billRecord, id, [{ type: 'BillAssigned', data: { renovation_id } }]).id;
}

class SetBillRenovation extends RecordCommand {
  @RenovationReference({ description: 'Null for none' }) renovation_id?: string | null;
}

export const setRenovationAction = action(SetBillRenovation, (work, { id, renovation_id }) =>
  setBillRenovation(work, id, renovation_id ?? null),
);
