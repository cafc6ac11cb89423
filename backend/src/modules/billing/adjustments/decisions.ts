import type { Account } from '../../../../../common/billing.js';
import { later, type Day } from '../../../../../common/calendar.js';
import type { Cents } from '../../../../../common/money.js';
import {
  Conflict,
  displayIdOf,
  InvalidInput,
  type Folded,
  type Work,
} from '../../../platform/index.js';
import type { Tenancy } from '../../leasing/index.js';
import { loadAccount } from '../accounts/account.js';
import type { Allocation } from '../accounts/allocation.js';
import { rebalance } from '../accounts/rebalance.js';
import { isLive, reversalToday } from '../postings/posting.js';
import type { Adjustment, AdjustmentFields } from './adjustment.js';
import { adjustmentRecord } from './projection.js';

const OTHER_SIDES: Record<Adjustment['kind'], Account> = {
  opening_balance: 'opening_equity',
  deposit_held: 'opening_equity',
  write_off: 'bad_debt',
  refund: 'payable',
  deposit_returned: 'deposits',
};

export function postAdjustment(
  work: Work,
  tenancy: Folded<Tenancy>,
  fields: AdjustmentFields & Pick<Adjustment, 'bill_id'>,
  allocations: Allocation[] = [],
): Promise<Folded<Adjustment>> {
  return work.create(adjustmentRecord, {
    type: 'AdjustmentPosted',
    data: {
      ...fields,
      tenancy_id: tenancy.id,
      property_id: tenancy.state.property_id,
      account: OTHER_SIDES[fields.kind],
      allocations,
    },
  });
}

export function voidAdjustment(work: Work, { id }: Folded<Adjustment>, reason: string): void {
  const data = reversalToday(work, reason);
  work.record(adjustmentRecord, id, [{ type: 'AdjustmentVoided', data }]);
}

/** What a tenancy owed, or had in credit, when its billing began here. */
export async function enterOpeningBalance(
  work: Work,
  tenancy: Folded<Tenancy>,
  amount: Cents,
  date?: Day | null,
): Promise<string> {
  if (amount === 0) throw new InvalidInput({ amount: 'Amount cannot be zero' });

  const { adjustments } = await loadAccount(work, tenancy.id);
  const existing = adjustments
    .filter(isLive)
    .find(({ state }) => state.kind === 'opening_balance' && state.tenancy_id === tenancy.id);
  if (existing) {
    throw new Conflict(`This tenancy has an opening balance. Void ${displayIdOf(existing)} first`);
  }

  const { start_date, bill_from } = tenancy.state;
  const opening = await postAdjustment(work, tenancy, {
    kind: 'opening_balance',
    date: date ?? later(start_date, bill_from ?? start_date),
    amount,
  });
  await rebalance(work, tenancy.id);
  return opening.id;
}
