import { sql } from 'kysely';
import { formatDollars } from '#common/money';
import type { ErasureRule, UnitOfWork } from '#platform/eventing';
import { payableOn } from '#modules/journal';
import { depositHeld, tenancyBalance } from '#modules/leasing';
import { SHARE_WAITING } from '../payables/set-offs.js';

async function tenancyBlockers(work: UnitOfWork, contactId: string): Promise<string[]> {
  const tenancies = await work.db
    .selectFrom('tenancies')
    .select(['display_id', tenancyBalance().as('balance'), depositHeld(work.today).as('deposit')])
    .where(
      sql<boolean>`id in (
        select tenancy_id from tenancy_tenants where tenant_id = ${contactId}
        union select tenancy_id from invoices where tenant_id = ${contactId})`,
    )
    .orderBy('number')
    .execute();

  return tenancies.flatMap(({ display_id, balance, deposit }) => {
    const state = balance > 0 ? 'owed' : 'in credit';
    return [
      balance !== 0 &&
        `Tenancy ${display_id} has a balance: ${formatDollars(Math.abs(balance))} ${state}`,
      deposit > 0 && `Tenancy ${display_id} still holds a deposit of ${formatDollars(deposit)}`,
    ].filter((reason) => reason !== false);
  });
}

async function billBlockers(work: UnitOfWork, contactId: string): Promise<string[]> {
  const bills = await work.db
    .selectFrom('bills')
    .select(['display_id', payableOn('bills.id').as('balance')])
    .where('payee_id', '=', contactId)
    .orderBy('number')
    .execute();

  return bills
    .filter(({ balance }) => balance !== 0)
    .map(({ display_id, balance }) => `${display_id} has a balance of ${formatDollars(balance)}`);
}

async function shareBlockers(work: UnitOfWork, contactId: string): Promise<string[]> {
  const bills = await work.db
    .selectFrom('bills')
    .select(['display_id', SHARE_WAITING.as('waiting')])
    .where(sql<boolean>`landlord_share > 0 and landlord_id = ${contactId} and ${SHARE_WAITING} > 0`)
    .orderBy('number')
    .execute();

  return bills.map(
    ({ display_id, waiting }) =>
      `They owe ${formatDollars(waiting)} of the repair on ${display_id}`,
  );
}

/** A contact cannot be erased while money is owed to them or by them. */
export const balanceErasureRule: ErasureRule = {
  refusals: async (work, { id }) => [
    ...(await tenancyBlockers(work, id)),
    ...(await billBlockers(work, id)),
    ...(await shareBlockers(work, id)),
  ],
};
