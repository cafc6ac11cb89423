import { sql } from 'kysely';
import {
  addDays,
  addMonths,
  formatDay,
  formatPeriod,
  later,
  monthsIn,
  type Day,
} from '#common/calendar';
import { occupancyCap } from '#common/singapore/leases';
import { OCCUPANCY } from '#common/singapore/rules';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { contactRecord, hasLeft, liveLinks } from '#modules/people';
import { includesDay, propertyLeaseRecord, propertyRecord } from '#modules/portfolio';
import { ROOM_CLOSURES } from '../records/closed-rooms.js';
import { overlappingTenancies } from './double-booking.js';
import { successorOf } from './renewal-chain.js';
import { addsOccupantsOn, occupancyChangeDays, occupantCountOn, stayOf } from './stays.js';
import type { Tenancy } from './tenancy.js';

function shortStayWarning({ start_date, end_date }: Tenancy): string | undefined {
  const { minStayMonths } = OCCUPANCY;
  if (end_date == null || monthsIn(start_date, end_date) >= minStayMonths) return undefined;

  return `This stay is under ${minStayMonths} months, the shortest that URA allows`;
}

async function leaseEndWarning(work: UnitOfWork, tenancy: Tenancy) {
  const { property_id, start_date, end_date, rolling } = tenancy;
  const last = work.isNew(property_id)
    ? work.changedOf(propertyLeaseRecord).find(({ state }) => state.property_id === property_id)
        ?.state
    : await work.once(`last lease of ${property_id}`, () =>
        work.db
          .selectFrom('property_leases')
          .select('end_date')
          .where('property_id', '=', property_id)
          .where('system_deleted_at', 'is', null)
          .orderBy('end_date', 'desc')
          .limit(1)
          .executeTakeFirst(),
      );
  if (rolling && last && last.end_date < addMonths(later(start_date, work.today), 12)) {
    return `The property lease ends on ${formatDay(last.end_date)}. Give notice in time, unless it is renewed`;
  }
  if (end_date == null || !last || end_date <= last.end_date) return undefined;

  return `This tenancy outlasts the property lease, which ends on ${formatDay(last.end_date)}`;
}

async function renovationWarning(work: UnitOfWork, tenancy: Tenancy) {
  const { property_id, room_id, start_date, end_date } = tenancy;
  if (work.isNew(property_id)) return undefined;

  const { rows } = await work.once(`closures of ${property_id}`, () =>
    sql<{ room_id: string; display_id: string; start_date: Day; end_date: Day }>`
      select room_id, display_id, lower(days) as start_date, upper(days) - 1 as end_date
      from ${ROOM_CLOSURES} as closures join renovations on id = renovation_id
      where closures.property_id = ${property_id} and not isempty(days) order by days`.execute(
      work.db,
    ),
  );
  const closure = rows.find(
    (one) =>
      one.room_id === room_id &&
      one.end_date >= start_date &&
      one.start_date <= (end_date ?? one.start_date),
  );
  return (
    closure && `The room is under renovation from ${formatPeriod(closure)} (${closure.display_id})`
  );
}

/** After a change, only the days on which the change adds an occupant are checked. */
async function occupancyCapWarning(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  before?: Tenancy,
) {
  const property = (await work.find(propertyRecord, tenancy.state.property_id))?.state;
  const capFactors = {
    squareFeet: property?.specs_total_sqft,
    registered: property?.specs_higher_cap_registered,
  };
  const all = [tenancy, ...(await overlappingTenancies(work, tenancy))].map(({ state }) => state);
  const livingThereOn = (day: Day) => all.reduce((sum, one) => sum + occupantCountOn(one, day), 0);

  // The cap can first be exceeded only when somebody moves in, or when the higher cap ends.
  const days = [...all, ...(before ? [before] : [])].flatMap(occupancyChangeDays);
  const day = [...days, addDays(OCCUPANCY.higherCap.until, 1)]
    .filter((one) => addsOccupantsOn(one, tenancy.state, before))
    .sort()
    .find((one) => livingThereOn(one) > occupancyCap(capFactors, one));
  if (day === undefined) return undefined;

  const count = `The property has ${livingThereOn(day)} occupants on ${formatDay(day)}`;
  return `${count}, more than the cap of ${occupancyCap(capFactors, day)} unrelated people`;
}

/** Warns of tenants' dates that are probably mistakes. They affect who pays for the utilities. */
export async function warnAboutStays(
  work: UnitOfWork,
  { state }: LoadedRecord<Tenancy>,
): Promise<void> {
  for (const link of liveLinks(state.tenants)) {
    const stay = stayOf(link, state);
    const left = link.relationship_end_date;

    if (!includesDay(stay, stay.start_date)) {
      const tenant = displayIdOf(await work.load(contactRecord, { id: link.contact_id }));
      work.warn(`The dates of tenant ${tenant} leave them no day in this tenancy`);
    } else if (link.main && left && state.end_date && hasLeft(link, state.end_date)) {
      const early = `The main tenant's last day, ${formatDay(left)}, is before the tenancy's`;
      work.warn(`${early}. Invoices still go to them, unless you choose another`);
    }
  }
}

/** A renewal copies the tenants when it is created, so later changes do not reach it. */
export async function warnAboutSuccessor(work: UnitOfWork, tenancyId: string): Promise<void> {
  const successor = await successorOf(work, tenancyId);
  if (successor) {
    work.warn(`Tenancy ${displayIdOf(successor)} continues this one. Check its tenants too`);
  }
}

/** These are only warnings, since each can be lawful or intended (a family, a renewal to come). */
export async function warnAboutTenancy(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  before?: Tenancy,
): Promise<void> {
  const warnings = [
    shortStayWarning(tenancy.state),
    await leaseEndWarning(work, tenancy.state),
    await renovationWarning(work, tenancy.state),
    await occupancyCapWarning(work, tenancy, before),
  ];
  for (const warning of warnings) if (warning) work.warn(warning);
  await warnAboutStays(work, tenancy);
}
