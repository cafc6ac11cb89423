import { sql, type RawBuilder } from 'kysely';
import { addDays, dayInSingapore, type Day } from '#common/calendar';
import { AVAILABILITIES, RENEWAL_STATES, ROOM_TYPES } from '#common/options';
import {
  byColumn,
  choiceFilter,
  flagFilter,
  idFilter,
  ListRoute,
  matchesOf,
  QueryCache,
  ReadRoute,
  type Filter,
  type Listing,
} from '#platform/api';
import { Access } from '#platform/auth';
import { ExtensionPoint, ResourceRoutes, type Feature } from '#platform/define';
import { Database, type Db } from '#platform/storage';
import { byPropertyName, PropertySummary, rentInForce } from '#modules/portfolio';
import { ROOM_CLOSURES } from '../records/closed-rooms.js';
import { bookingsOf, roomsOn } from '../rooms/availability.js';
import { rooms } from '../rooms/index.js';
import { HAS_NOTICE_OR_MOVE_OUT, renewalState, SUCCESSOR } from '../tenancies/status.js';
import { IS_LOSING_RENT, readLostRents, readLostRentTotals } from './lost-rent.js';
import { LostRentTotals, VacancyView, type LostRent } from './view.js';

const TIMELINE_PAST_DAYS = 92;

/** Queries for the ids of the rooms that are being prepared for their next tenants. */
export const turnoverSources = new ExtensionPoint<RawBuilder<unknown>>();

function isBeingPrepared() {
  const selects = [sql`select null::uuid where false`, ...turnoverSources.parts];
  return sql`(vacancies.id in (${sql.join(selects, sql` union all `)}))`;
}

/** Rooms that are not free today, but become free within the given number of days. */
const freesWithin: Filter = {
  expects: 'a number of days, from 1 to 999',
  read: (value) =>
    (typeof value === 'string' || typeof value === 'number') && /^[1-9]\d{0,2}$/.test(`${value}`)
      ? Number(value)
      : undefined,
  where: (days, today) =>
    sql`is_counted and free_from > ${today}
      and free_from - ${today}::date <= any(${days}::integer[])`,
};

/** The periods before, between and after the property's leases. */
const UNLEASED = sql`(
  select json_agg(json_build_object('start_date', lower(gap), 'end_date', upper(gap) - 1) order by gap)
  from unnest('{(,)}'::datemultirange - coalesce(leased, '{}')) as gap)`;

/** A value of the room's own tenancy that runs today, if that has an end date. */
const ofExpiringTenancy = (value: RawBuilder<unknown>) => (today: Day) => sql`(
  select ${value} from tenancies
  where room_id = vacancies.id and ${today} between start_date and end_date
    and system_deleted_at is null and cancelled_on is null)`;

const renewalStateOn = ofExpiringTenancy(renewalState());
const offeredRentOn = ofExpiringTenancy(sql`offered_rent`);

const ofBooking = (value: RawBuilder<unknown>) =>
  sql`(select ${value} from tenancies where tenancies.id = bookings.id)`;

const IS_DECIDED = sql`${HAS_NOTICE_OR_MOVE_OUT} or exists (select from ${SUCCESSOR})`;

const renovationsSince = (first: Day) => sql`(
  select coalesce(json_agg(json_build_object(
    'id', renovation_id, 'title', title, 'start_date', lower(days), 'end_date', upper(days) - 1
  ) order by days), '[]')
  from ${ROOM_CLOSURES} as closures join renovations on renovations.id = renovation_id
  where room_id = vacancies.id and closures.property_id = vacancies.property_id and upper(days) > ${first})`;

const NO_LOSS: LostRent = { lost_rent_basis: null, lost_per_month: null, lost_so_far: null };

const ASKING_RENT = sql`(select asking_rent from rooms where rooms.id = vacancies.id)`;

async function readVacancies(db: Db, ids: string[], today: Day): Promise<VacancyView[]> {
  const firstDay = addDays(today, -TIMELINE_PAST_DAYS);
  const { rows } = await sql<Omit<VacancyView, keyof LostRent>>`
    select id, display_id as room_id, room_number, room_type, property_id,
      ${PropertySummary.select('vacancies.property_id')} as property,
      occupancy_status, is_counted, availability, free_from, upper(leased) - 1 as leased_until, days_vacant,
      ${renewalStateOn(today)} as renewal_state, ${offeredRentOn(today)} as offered_rent,
      coalesce(bookings, '[]') as bookings, ${UNLEASED} as unleased,
      ${isBeingPrepared()} as is_being_prepared, ${ASKING_RENT} as asking_rent,
      held_until, is_under_renovation, ${renovationsSince(firstDay)} as renovations
    from ${roomsOn(today, ids)} as vacancies
    left join (
      select booked_id as id, json_agg(json_build_object(
        'id', bookings.id, 'tenancy_id', bookings.display_id, 'tenant_name', contacts.label,
        'start_date', start_date, 'end_date', end_date, 'rolling', rolling is true, 'is_own', is_own,
        'current_rent', ${ofBooking(rentInForce(today))}, 'is_decided', ${ofBooking(IS_DECIDED)}
      ) order by start_date, bookings.id) as bookings
      from ${bookingsOf(ids)} as bookings
      left join tenancy_tenants as link on link.tenancy_id = bookings.id and link.main_tenant
      left join contacts on contacts.id = link.tenant_id
      where end_date is null or end_date >= ${firstDay}
      group by booked_id
    ) as timelines using (id)`.execute(db);

  const losses = await readLostRents(db, today, ids);
  return rows.map((row) => ({ ...row, ...(losses.get(row.id) ?? NO_LOSS) }));
}

function vacancyListing(today: Day): Listing<VacancyView> {
  return {
    name: 'tenant-vacancies',
    from: sql`${roomsOn(today)} as vacancies`,
    where: sql`true`,
    isComputed: true,
    sorts: {
      free_from: byColumn('free_from'),
      days_vacant: byColumn('days_vacant'),
      property_name: () => sql`array[${byPropertyName()}, property_id::text, lower(room_number)]`,
    },
    defaultSort: ['free_from', 'ASC'],
    filters: {
      property_id: idFilter('property_id'),
      room_type: choiceFilter('room_type', ROOM_TYPES),
      availability: choiceFilter('availability', AVAILABILITIES),
      occupancy_status: choiceFilter('occupancy_status', AVAILABILITIES),
      is_counted: flagFilter('is_counted'),
      is_under_renovation: flagFilter('is_under_renovation'),
      is_being_prepared: flagFilter(isBeingPrepared),
      vacant_now: flagFilter(() => sql`(availability = 'Vacant' and is_counted)`),
      empty_now: flagFilter(() => sql`(is_available and not is_let)`),
      needs_asking_rent: flagFilter(() => sql`(${IS_LOSING_RENT} and ${ASKING_RENT} is null)`),
      let_now: flagFilter(() => sql`is_let`),
      renewal_state: choiceFilter(renewalStateOn, RENEWAL_STATES),
      frees_within: freesWithin,
    },
    matches: (pattern) => sql`id in (select id from rooms where ${matchesOf(rooms, pattern)})`,
    read: readVacancies,
  };
}

@ResourceRoutes('tenant-vacancies')
class VacancyController {
  constructor(
    private readonly db: Database,
    private readonly cache: QueryCache,
  ) {}

  @ReadRoute(
    'lost-rent',
    LostRentTotals,
    'The rent that all empty rooms are losing',
    'read_finances',
  )
  lostRent() {
    return this.cache.get({ name: 'lost rent' }, () =>
      readLostRentTotals(this.db, dayInSingapore()),
    );
  }

  @ListRoute(vacancyListing(dayInSingapore()), VacancyView)
  @Access('read')
  list() {
    return vacancyListing(dayInSingapore());
  }
}

/** Which rooms can be let, and from when. */
export const vacanciesFeature: Feature = { controllers: [VacancyController] };
