import { totalsByKey } from '#common/money';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf, type LoadedRecord } from '#platform/records';
import { anyOf } from '#platform/storage';
import { isBooked } from '#modules/leasing';
import type { TenantAccount } from '../receivables/account.js';
import { addressedTo } from '../receivables/invoices.js';
import { chargeRecord, type Charge } from '../records/charge.js';
import { coveredAmount, coveredInstalments, type Invoice } from '../records/invoice.js';
import { isPosted } from '../records/posting.js';
import type { AccountTerms } from './account-terms.js';
import { type BilledRent } from './schedule.js';

/* An account's terms from the log, with a command's changes so far. A run reads them from the tables. */

export function rentInvoicesOf(
  { invoices }: TenantAccount,
  tenancyId: string,
): LoadedRecord<Invoice>[] {
  return invoices
    .filter(isPosted)
    .filter(({ state }) => state.tenancy_id === tenancyId && state.covers?.rent);
}

export function billedRent(account: TenantAccount, tenancyId: string): BilledRent {
  const invoices = rentInvoicesOf(account, tenancyId);
  return totalsByKey(invoices.map(({ state }) => [state.month, coveredAmount(state, 'rent')]));
}

/** The charges of the account's tenancies, deleted ones included, oldest first. */
export async function chargesOf(
  work: UnitOfWork,
  account: TenantAccount,
): Promise<LoadedRecord<Charge>[]> {
  const ids = idsOf(account.tenancies);
  const stored = await work.once(`charges of ${ids.join()}`, () =>
    work.db.selectFrom('charges').select('id').where('tenancy_id', '=', anyOf(ids)).execute(),
  );

  const all = new Set(idsOf([...stored, ...work.changedOf(chargeRecord)]));
  return (await work.findAll(chargeRecord, [...all]))
    .filter(({ state }) => ids.includes(state.tenancy_id))
    .sort((a, b) => a.state.number - b.state.number);
}

export async function loadTerms(work: UnitOfWork, account: TenantAccount): Promise<AccountTerms> {
  return {
    tenancies: account.tenancies.filter(isBooked).map((tenancy) => ({
      ...tenancy.state,
      ...addressedTo(tenancy),
      billed: billedRent(account, tenancy.id),
    })),
    charges: (await chargesOf(work, account)).map(({ id, state, deleted }) => ({
      ...state,
      id,
      isDeleted: Boolean(deleted),
    })),
    covered: totalsByKey(account.invoices.flatMap(({ state }) => coveredInstalments(state))),
  };
}
