import { addDays, type Day } from '#common/calendar';
import type { TemplateSubject } from '#common/templates';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord, type Numbered } from '#platform/records';
import { chargesUpTo, isAgreedFor } from '#modules/billing';
import {
  checkNotCancelled,
  clampToPeriod,
  paymentReferenceOf,
  roomRecord,
  successorOf,
  tenancyRecord,
  type Tenancy,
} from '#modules/leasing';
import { contactRecord, fullName, hasLeft, liveLinks, type Link } from '#modules/people';
import { propertyLeaseRecord, propertyRecord } from '#modules/portfolio';
import { formatAddress } from '#modules/printing';
import type { Fact, Facts, Person } from '../fields/catalogue.js';

export type RecordFacts = Omit<Facts, 'operator'>;

function factOf<State extends Numbered>(record: LoadedRecord<State>): Fact<State> {
  const { id, version, type, state } = record;
  return { ...state, id, version, resource: type.resource(state), display_id: displayIdOf(record) };
}

/** Those who have not left by the day, or all if all have, with the main one first. */
async function peopleOf(work: UnitOfWork, links: Link[], day: Day): Promise<Person[]> {
  const staying = liveLinks(links).filter((link) => !hasLeft(link, day));
  const ids = (staying.length > 0 ? staying : liveLinks(links))
    .sort((a, b) => Number(b.main) - Number(a.main))
    .map((link) => link.contact_id);
  const contacts = await work.findAll(contactRecord, ids);
  return contacts.map((contact) => ({ ...factOf(contact), name: fullName(contact.state) }));
}

async function propertyFacts(work: UnitOfWork, id: string, day: Day) {
  const property = await work.load(propertyRecord, { id });
  return {
    today: work.today,
    property: { ...factOf(property), address: formatAddress(property.state) },
    landlords: await peopleOf(work, property.state.landlords, day),
  };
}

async function leaseFacts(work: UnitOfWork, id: string): Promise<RecordFacts> {
  const lease = factOf(await work.load(propertyLeaseRecord, { id }));
  const day = clampToPeriod(lease, work.today);
  return {
    ...(await propertyFacts(work, lease.property_id, day)),
    lease,
    tenants: [],
    charges: [],
    renewalCharges: [],
  };
}

async function chargesOf(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  period: Parameters<typeof isAgreedFor>[0] = factOf(tenancy),
) {
  return (await chargesUpTo(work, tenancy)).filter((one) => isAgreedFor(period, one)).map(factOf);
}

async function renewalFacts(work: UnitOfWork, tenancy: LoadedRecord<Tenancy>) {
  const { room_id, end_date } = tenancy.state;
  const next = await successorOf(work, tenancy.id);
  // A successor in another room is a change of room.
  if (next?.state.room_id === room_id) {
    return { renewal: factOf(next), renewalCharges: await chargesOf(work, next) };
  }
  const after = end_date && { start_date: addDays(end_date, 1) };
  return { renewalCharges: after ? await chargesOf(work, tenancy, after) : [] };
}

async function tenancyFacts(work: UnitOfWork, id: string): Promise<RecordFacts> {
  const tenancy = await work.load(tenancyRecord, { id });
  checkNotCancelled(tenancy);
  const { state } = tenancy;
  const day = clampToPeriod(state, work.today);

  const covering = await work.db
    .selectFrom('property_leases')
    .select('id')
    .where('property_id', '=', state.property_id)
    .where('system_deleted_at', 'is', null)
    .where('start_date', '<=', day)
    .where('end_date', '>=', day)
    .executeTakeFirst();
  return {
    ...(await propertyFacts(work, state.property_id, day)),
    tenancy: { ...factOf(tenancy), payment_reference: paymentReferenceOf(state) },
    ...(await renewalFacts(work, tenancy)),
    charges: await chargesOf(work, tenancy),
    tenants: await peopleOf(work, state.tenants, day),
    room: factOf(await work.load(roomRecord, { id: state.room_id })),
    lease: covering && factOf(await work.load(propertyLeaseRecord, covering)),
  };
}

export const loadFacts = (work: UnitOfWork, subject: TemplateSubject, id: string) =>
  subject === 'tenancy' ? tenancyFacts(work, id) : leaseFacts(work, id);
