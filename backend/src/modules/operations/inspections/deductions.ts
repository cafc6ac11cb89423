import { sql } from 'kysely';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { deductionSources, settlementsDeducting, type OfferedDeduction } from '#modules/billing';
import { tenanciesOnAccount } from '#modules/leasing';

/*
 * An item is deducted while a posted settlement names it. Nothing is recorded on the item, so voiding
 * the settlement offers the damage again.
 */

export const damageOffers = deductionSources.extend(async (db, tenancyId) => {
  // The books are never erased, so the description leaves out the item's note.
  const { rows } = await sql<OfferedDeduction>`
    select item.id as source_id, item.amount, inspections.display_id as found_in,
      concat(case condition when 'missing' then 'Missing' else 'Damage' end, ': ', left(item.name, 120),
        ' (', left(coalesce(area, room_number), 40), ')') as description
    from inspections
    join inspection_items as item on inspection_id = inspections.id
    join rooms on rooms.id = inspections.room_id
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
