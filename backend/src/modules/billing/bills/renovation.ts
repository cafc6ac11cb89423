import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { propertyWithRenovation, RenovationReference } from '#modules/leasing';
import { billRecord } from '../records/bill.js';
import { loadUnvoided } from '../records/posting.js';

/** Makes a bill belong to a renovation, or to none. Its account stays, so the books do not change. */
export async function setBillRenovation(
  work: UnitOfWork,
  id: string,
  renovation_id: string | null,
) {
  const { state } = await loadUnvoided(work, billRecord, id);
  if (renovation_id === (state.renovation_id ?? null)) return id;
  if (state.category === 'deposit' || state.category === 'refund') {
    throw new Conflict(`A ${state.category} is not a cost, so it cannot belong to a renovation`);
  }

  await propertyWithRenovation(work, { property_id: state.property_id, renovation_id });
  return work.record(billRecord, id, [{ type: 'BillAssigned', data: { renovation_id } }]).id;
}

class SetBillRenovation extends RecordCommand {
  @RenovationReference({ description: 'Null for none' }) renovation_id?: string | null;
}

export const setRenovationAction = action(SetBillRenovation, (work, { id, renovation_id }) =>
  setBillRenovation(work, id, renovation_id ?? null),
);
