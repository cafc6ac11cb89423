import type { UnitOfWork } from '#platform/eventing';
import { idsOf, type LoadedRecord } from '#platform/records';
import { paymentReferenceOf, type Tenancy } from '#modules/leasing';
import { periodsOverlap } from '#modules/portfolio';
import { chargeRecord, type Charge } from '../records/charge.js';

/** The charges of a tenancy and of those that it continues, deleted ones included, oldest first. */
export async function chargesUpTo(work: UnitOfWork, { id, state }: LoadedRecord<Tenancy>) {
  const stored = await work.db
    .selectFrom('charges')
    .innerJoin('tenancies', 'tenancies.id', 'tenancy_id')
    .select('charges.id')
    .where('payment_reference', '=', paymentReferenceOf(state))
    .where('tenancies.number', '<=', state.number)
    .where('cancelled_on', 'is', null)
    .where('bill_id', 'is', null)
    .orderBy('charges.number')
    .execute();
  const own = work.changedOf(chargeRecord).filter((charge) => charge.state.tenancy_id === id);
  return work.findAll(chargeRecord, [...new Set(idsOf([...stored, ...own]))]);
}

/** Whether one of those is a term of the tenancy. A share of utilities is not: it follows from a bill. */
export function isAgreedFor(
  tenancy: Pick<Tenancy, 'start_date' | 'end_date'> & { id?: string },
  { state, deleted }: LoadedRecord<Charge>,
): boolean {
  const { frequency, start_date, tenancy_id, bill_id } = state;
  if (deleted || bill_id) return false;
  if (frequency === 'monthly') return periodsOverlap(state, tenancy);

  // A tenancy's own one-off charge is billed even if it is dated before the first day.
  return periodsOverlap(tenancy, {
    start_date,
    end_date: tenancy_id === tenancy.id ? null : start_date,
  });
}
