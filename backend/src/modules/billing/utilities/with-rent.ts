import { monthOf } from '#common/months';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord, RecordType } from '#platform/records';
import { loadAccount } from '../receivables/account.js';
import type { Bill } from '../records/bill.js';
import { chargeRecord, type Charge } from '../records/charge.js';
import { isBilled, lastDayToBill, NO_END, periodsOf } from '../rent/account-terms.js';
import { loadTerms } from '../rent/load-terms.js';

/* A share of utilities can be a one-off charge, which the next rent invoice takes. */

/** Whether the settings ask for that, and the tenancy's account has a rent invoice still to come. */
export async function goesWithRent(work: UnitOfWork, tenancyId: string): Promise<boolean> {
  const settings = await work.once('utilities with rent', () =>
    work.db.selectFrom('settings').select('utilities_with_rent').executeTakeFirst(),
  );
  if (!settings?.utilities_with_rent) return false;

  const terms = await loadTerms(work, await loadAccount(work, tenancyId));
  const lastDay = lastDayToBill(terms.tenancies);
  if (!lastDay || lastDay === NO_END) return Boolean(lastDay);

  const lastPeriod = periodsOf(terms, monthOf(lastDay)).at(-1);
  return lastPeriod !== undefined && !isBilled(lastPeriod);
}

/** The charges that recharge a bill, apart from deleted ones. */
export async function chargesFrom(work: UnitOfWork, { state }: LoadedRecord<Bill>) {
  const ids = (state.shares ?? []).flatMap((share) => share.charge_id ?? []);
  return (await work.findAll(chargeRecord, ids)).filter(({ deleted }) => !deleted);
}

/** The events of deletion are the platform's, so the charge's own type does not list them. */
const anyChargeEvent: RecordType<Charge> = chargeRecord;

export function deleteCharges(work: UnitOfWork, charges: LoadedRecord<Charge>[]): void {
  for (const { id } of charges) {
    work.record(anyChargeEvent, id, [{ type: 'ChargeDeleted', data: { deleted_with: id } }]);
  }
}
