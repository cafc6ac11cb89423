import { sql } from 'kysely';
import { action, RecordCommand } from '#platform/define';
import { NotFound } from '#platform/errors';
import { Erasures, Requires, type ErasureRule, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type DomainEvent, type LoadedRecord } from '#platform/records';
import { erasureScopeOf, personalRecords } from '#modules/documents';
import type { Contact } from '#modules/people';
import { IS_REFUND_DUE } from '../booking-fees/index.js';
import { enquiryRecord, type Enquiry } from '../records/enquiry.js';

const ERASED: DomainEvent = { type: 'EnquiryErased', data: {} };

@Requires('administer')
export class EraseEnquiry extends RecordCommand {}

export const eraseEnquiry = action(
  EraseEnquiry,
  async (work, { id }, erasures) => {
    const enquiry = await work.find(enquiryRecord, id);
    if (!enquiry) throw new NotFound('Enquiry not found');

    if (!('erased' in enquiry.state)) await erasures.erase(work, enquiry, ERASED);
    return id;
  },
  { inject: [Erasures] },
);

/** An enquiry is a contact's if it became their tenancy, or has their email address. */
export const enquiriesOfContacts = personalRecords.extend(sql`
  select enquiries.id, tenant_id from enquiries join tenancy_tenants using (tenancy_id)
  union all
  select enquiries.id, contacts.id
  from enquiries join contacts on lower(personal_email) = lower(email)`);

/** The people whom an enquiry has ever named, in the form in which an erasure looks for a contact. */
export async function enquirersOf(work: UnitOfWork, id: string): Promise<Contact[]> {
  return (await work.pastOf(enquiryRecord, [id])).flatMap(({ after: { state } }) =>
    [state.name, state.partner_name ?? []].flat().map((contact_first_name) => ({
      number: state.number,
      contact_type: 'Tenant',
      system_status: 'active',
      contact_first_name,
      personal_email: state.email,
      personal_phone: state.phone,
    })),
  );
}

/** The enquiry that is being erased, or those of the contact who is. */
async function enquiriesOf(work: UnitOfWork, person: LoadedRecord) {
  const { own } = await erasureScopeOf(work, person.id);
  const rows = await work.db
    .selectFrom('enquiries')
    .select('id')
    .where('id', 'in', [...own.keys()])
    .where('erased', '=', false)
    .orderBy('number')
    .execute();
  return work.findAll(enquiryRecord, idsOf(rows));
}

const othersOf = async (work: UnitOfWork, person: LoadedRecord) =>
  (await enquiriesOf(work, person)).filter(({ id }) => id !== person.id);

async function refusalsFor(work: UnitOfWork, enquiry: LoadedRecord<Enquiry>, isChosen: boolean) {
  const { status } = enquiry.state;
  const name = `Enquiry ${displayIdOf(enquiry)}`;
  const fees = await work.db
    .selectFrom('booking_fees')
    .select(['display_id', 'status'])
    .where('enquiry_id', '=', enquiry.id)
    .where(sql<boolean>`(status = 'held' or ${IS_REFUND_DUE})`)
    .execute();

  const refusals = fees.map((fee) =>
    fee.status === 'held'
      ? `The booking fee ${fee.display_id} is still held. Refund or forfeit it`
      : `The refund of the booking fee ${fee.display_id} has not been paid`,
  );
  if (status === 'won' && isChosen) refusals.push(`${name} was won. It is erased with its tenant`);
  if (status !== 'won' && status !== 'lost' && !enquiry.deleted) {
    refusals.push(`${name} is still open. Mark it as lost`);
  }
  return refusals;
}

export const enquiryErasureRule: ErasureRule = {
  async refusals(work, person) {
    const refusals: string[] = [];
    for (const enquiry of await enquiriesOf(work, person)) {
      refusals.push(...(await refusalsFor(work, enquiry, enquiry.id === person.id)));
    }
    return refusals;
  },

  effects: async (work, person) => ({
    goes: (await othersOf(work, person)).map(
      (enquiry) => `The names, details and notes of enquiry ${displayIdOf(enquiry)}`,
    ),
  }),

  async onErase(work, person) {
    for (const { id } of await othersOf(work, person)) {
      work.record<Enquiry, DomainEvent>(enquiryRecord, id, [ERASED]);
    }
  },
};
