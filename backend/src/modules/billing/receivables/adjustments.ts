import type { Account } from '#common/billing';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import type { Tenancy } from '#modules/leasing';
import { adjustmentRecord, type Adjustment, type AdjustmentFields } from '../records/adjustment.js';
import type { Allocation } from '../records/allocation.js';
import { reversalToday } from '../records/posting.js';

const OFFSET_ACCOUNTS: Record<Adjustment['kind'], Account> = {
  opening_balance: 'opening_equity',
  deposit_held: 'opening_equity',
  write_off: 'bad_debt',
  refund: 'payable',
  deposit_returned: 'deposits',
  booking_fee: 'booking_fees_held',
};

export function postAdjustment(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  fields: AdjustmentFields & Pick<Adjustment, 'bill_id'>,
  allocations: Allocation[] = [],
): Promise<LoadedRecord<Adjustment>> {
  return work.create(adjustmentRecord, {
    type: 'AdjustmentPosted',
    data: {
      ...fields,
      tenancy_id: tenancy.id,
      property_id: tenancy.state.property_id,
      account: OFFSET_ACCOUNTS[fields.kind],
      allocations,
    },
  });
}

export function voidAdjustment(
  work: UnitOfWork,
  { id }: LoadedRecord<Adjustment>,
  reason: string,
): void {
  const data = reversalToday(work, reason);
  work.record(adjustmentRecord, id, [{ type: 'AdjustmentVoided', data }]);
}
