import { sql } from 'kysely';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { deductionSources, settlementsDeducting, type OfferedDeduction } from '#modules/billing';
import { tenanciesOnAccount } from '#modules/leasing';

/*
 * An item is deducted while a posted settlement names it. Nothing is recorded on the item, so voiding
 * the settlement offers the damage again.
 */

/** What the account of an item's tenancy has been invoiced as its share of the item's repair. */
export const invoicedFor = (item: string) => sql<number>`(
  select coalesce(sum(repair.tenant_share), 0)
  from maintenance as repair
  join invoices as share on share.id = repair.invoice_id
  join tenancies as charged on charged.id = share.tenancy_id
  where repair.inspection_item_id = ${sql.ref(`${item}.id`)} and charged.payment_reference = (
    select stay.payment_reference from inspections as found
    join tenancies as stay on stay.id = found.tenancy_id
    where found.id = ${sql.ref(`${item}.inspection_id`)}))`;

export const damageOffers = deductionSources.extend(async (db, tenancyId) => {
  // The books are never erased, so the description leaves out the item's note.
  const { rows } = await sql<OfferedDeduction>`
    select item.id as source_id, greatest(item.amount - invoiced, 0) as amount, invoiced,
      inspections.display_id as found_in,
      concat(case condition when 'missing' then 'Missing' else 'Damage' end, ': ', left(item.name, 120),
        ' (', left(coalesce(area, room_number), 40), ')') as description
    from inspections
    join inspection_items as item on inspection_id = inspections.id
    join rooms on rooms.id = inspections.room_id
    cross join lateral ${invoicedFor('item')} as shares (invoiced)
    where tenancy_id = any(${tenanciesOnAccount(tenancyId)}) and inspections.status = 'completed'
      and item.amount is not null and item.system_deleted_at is null
    order by item.number`.execute(db);
  return rows;
});

export async function checkNotDeducted(work: UnitOfWork, itemIds: string[], refusal: string) {
  const { rows } = await sql<{ display_id: string }>`
    select settlement.display_id
    from unnest(${itemIds}::uuid[]) as item (id), lateral ${settlementsDeducting(sql`item.id`)} as settlement
    limit 1`.execute(work.db);

  const [settlement] = rows;
  if (settlement) {
    throw new Conflict(
      `${refusal}, because ${settlement.display_id} deducts for the damage. Void that settlement first`,
    );
  }
}
