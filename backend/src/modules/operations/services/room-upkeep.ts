import { sql, type RawBuilder } from 'kysely';
import { upkeepSources } from '#modules/leasing';

/** Completed work orders date the cleaning or inspection of their room, or else of all the property's rooms. */
export const roomUpkeep = upkeepSources.extend({
  lastDone(category) {
    if (category === 'turnover') return undefined;

    const lastDay = (place: RawBuilder<unknown>) => sql`(
      select max(done.completed_on) from maintenance as done
      where done.property_id = rooms.property_id and done.category = ${sql.lit(category)}
        and done.room_id ${place} and done.status = 'done' and done.system_deleted_at is null)`;
    return sql`greatest(${lastDay(sql`= rooms.id`)}, ${lastDay(sql`is null`)})`;
  },
  recordsOf: (propertyId) => sql`
    select id from maintenance
    where property_id = ${propertyId} and category in ('cleaning', 'inspection')`,
});
