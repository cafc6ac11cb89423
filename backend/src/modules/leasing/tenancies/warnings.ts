import { addDays, formatDay, monthsIn, type Day } from '../../../../../common/calendar.js';
import { occupancyCap } from '../../../../../common/singapore/leases.js';
import { OCCUPANCY } from '../../../../../common/singapore/rules.js';
import { displayIdOf, type Folded, type Work } from '../../../platform/index.js';
import { contactRecord, hasLeft, liveLinks } from '../../people/index.js';
import { includesDay, propertyRecord } from '../../portfolio/index.js';
import { successorOf } from './chain-order.js';
import { neighboursOf } from './double-letting.js';
import { changeDays, isFullerOn, occupantsOn, stayOf } from './stays.js';
import type { Tenancy } from './tenancy.js';

function shortStay({ start_date, end_date }: Tenancy): string | undefined {
  const { shortestStayMonths } = OCCUPANCY;
  if (end_date == null || monthsIn(start_date, end_date) >= shortestStayMonths) return undefined;

  return `This stay is under ${shortestStayMonths} months, the shortest that URA allows`;
}

async function outlastedLease(work: Work, { property_id, end_date }: Tenancy) {
  const last = await work.once(`last lease of ${property_id}`, () =>
    work.db
      .selectFrom('property_leases')
      .select('end_date')
      .where('property_id', '=', property_id)
      .where('system_deleted_at', 'is', null)
      .orderBy('end_date', 'desc')
      .limit(1)
      .executeTakeFirst(),
  );
  if (end_date == null || !last || end_date <= last.end_date) return undefined;

  return `This tenancy outlasts the property lease, which ends on ${formatDay(last.end_date)}`;
}

/** After a change, only the days to which it has added somebody count. */
async function overcrowding(work: Work, tenancy: Folded<Tenancy>, before?: Tenancy) {
  const property = (await work.find(propertyRecord, tenancy.state.property_id))?.state;
  const home = {
    squareFeet: property?.specs_total_sqft,
    registered: property?.specs_higher_cap_registered,
  };
  const all = [tenancy, ...(await neighboursOf(work, tenancy))].map(({ state }) => state);
  const livingThereOn = (day: Day) => all.reduce((sum, one) => sum + occupantsOn(one, day), 0);

  // The cap can first be passed only when somebody moves in, or when the higher cap ends.
  const days = [...all, ...(before ? [before] : [])].flatMap(changeDays);
  const day = [...days, addDays(OCCUPANCY.higherCap.until, 1)]
    .filter((one) => isFullerOn(one, tenancy.state, before))
    .sort()
    .find((one) => livingThereOn(one) > occupancyCap(home, one));
  if (day === undefined) return undefined;

  const count = `The property has ${livingThereOn(day)} occupants on ${formatDay(day)}`;
  return `${count}, more than the cap of ${occupancyCap(home, day)} unrelated people`;
}

/** Such dates are likely to be a slip, and they change who pays for the utilities. */
export async function warnAboutStays(work: Work, { state }: Folded<Tenancy>): Promise<void> {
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

/** A renewal took its tenants when it was made, so it does not follow a later change to them. */
export async function warnAboutSuccessor(work: Work, tenancyId: string): Promise<void> {
  const successor = await successorOf(work, tenancyId);
  if (successor) {
    work.warn(`Tenancy ${displayIdOf(successor)} continues this one. Check its tenants too`);
  }
}

/** Each of these can be lawful or intended (a family, a renewal to come), so none is a refusal. */
export async function warnAbout(
  work: Work,
  tenancy: Folded<Tenancy>,
  before?: Tenancy,
): Promise<void> {
  const warnings = [
    shortStay(tenancy.state),
    await outlastedLease(work, tenancy.state),
    await overcrowding(work, tenancy, before),
  ];
  for (const warning of warnings) if (warning) work.warn(warning);
  await warnAboutStays(work, tenancy);
}
