import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import type { RecordType } from '#platform/records';
import { contactRecord } from '#modules/people';
import { tenancyRecord } from './record.js';
import { mainTenantName } from './summary.js';

/** Some records that stand for a move. All but `type` is SQL over the type's table. */
interface Moves {
  type: RecordType;
  where: RawBuilder<unknown>;
  day: RawBuilder<unknown>;
  tenant: RawBuilder<unknown>;
  place: RawBuilder<unknown>;
}

const DIRECTIONS = {
  move_in: { edge: 'start_date', neighbour: sql`other.end_date = tenancies.start_date - 1` },
  move_out: { edge: 'end_date', neighbour: sql`other.start_date = tenancies.end_date + 1` },
};

const PLACE = sql`(
  select room_number || ', ' || property_name
  from rooms join properties on properties.id = rooms.property_id where rooms.id = tenancies.room_id)`;

/**
 * The tenancies that start or end in a period, and the tenants whose own stay does. Nobody moves when
 * a tenancy is renewed in the same room.
 */
export function movesBetween(direction: keyof typeof DIRECTIONS, first: Day, last: Day): Moves[] {
  const { edge, neighbour } = DIRECTIONS[direction];
  const [day, ownDay] = [sql.ref(`tenancies.${edge}`), sql.ref(`link.relationship_${edge}`)];
  const isInPeriod = (date: RawBuilder<unknown>) =>
    sql`${date} between ${first} and ${last} and cancelled_on is null`;
  const neighbours = sql`
    select from tenancies as other
    where other.payment_reference = tenancies.payment_reference
      and other.room_id = tenancies.room_id and other.system_deleted_at is null
      and other.cancelled_on is null and ${neighbour}`;
  const ownMoves = sql`
    tenancy_tenants as link join tenancies on tenancies.id = link.tenancy_id
    where link.deleted_with is null and ${isInPeriod(ownDay)}
      and daterange(tenancies.start_date, tenancies.end_date, '[]') @> ${ownDay}
      and (${ownDay} is distinct from ${day} or exists (${neighbours} and not exists (
        select from tenancy_tenants where tenancy_id = other.id and tenant_id = link.tenant_id)))`;
  const ofFirstMove = (value: RawBuilder<unknown>) =>
    sql`(select ${value} from ${ownMoves} and link.tenant_id = contacts.id order by ${ownDay} limit 1)`;

  return [
    {
      type: tenancyRecord,
      where: sql`${isInPeriod(day)} and not exists (${neighbours})`,
      day,
      tenant: mainTenantName('tenancies.id'),
      place: PLACE,
    },
    {
      type: contactRecord,
      where: sql`id in (select link.tenant_id from ${ownMoves})`,
      day: ofFirstMove(ownDay),
      tenant: sql`contacts.label`,
      place: ofFirstMove(PLACE),
    },
  ];
}
