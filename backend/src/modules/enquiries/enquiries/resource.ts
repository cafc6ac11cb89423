import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { ENQUIRY_SOURCES, ENQUIRY_STATUSES } from '#common/enquiries';
import { byColumn, byText, choiceFilter, flagFilter, idFilter, RecordView } from '#platform/api';
import { commandOf, defineResource } from '#platform/define';
import type { UnitOfWork } from '#platform/eventing';
import { reportingViewOf, type LoadedRecord } from '#platform/records';
import { checkAssignee, Colleague } from '#modules/administration';
import { Dollars } from '#modules/billing';
import { RoomSummary, TenancySummary } from '#modules/leasing';
import { withErasureRoutes } from '#modules/people';
import { PropertySummary } from '#modules/portfolio';
import { EnquiryFields, enquiryRecord, OPEN_ENQUIRY, type Enquiry } from '../records/enquiry.js';
import { enquiryNotifications, viewingsInCalendar } from './agenda.js';
import { enquiriesOfContacts, enquiryErasureRule, EraseEnquiry, eraseEnquiry } from './erasure.js';
import { checkStay, holdDeletionRules, holdRoom, holdsOfEnquiries } from './hold.js';
import { winEnquiry } from './win.js';

class EnquiryView extends RecordView(EnquiryFields) {
  @ApiProperty({ example: 'ENQ-0001' }) enquiry_number!: string;
  @ApiProperty({ type: RoomSummary, nullable: true }) room!: RoomSummary | null;
  @ApiProperty({ type: PropertySummary, nullable: true }) property!: PropertySummary | null;
  @ApiProperty({ type: Number, nullable: true, description: "Its room's" }) asking_rent!:
    number | null;
  @ApiProperty({ type: TenancySummary, nullable: true }) tenancy!: TenancySummary | null;
  @ApiProperty({
    type: [String],
    description: 'The tenants whom it may mean: those of its last win, or else one with its email',
  })
  known_tenant_ids!: string[];

  @ApiProperty({ type: Colleague, nullable: true }) assignee!: Colleague | null;
  @ApiProperty({ description: 'It is held, but the room is free again' }) is_hold_expired!: boolean;
  @Dollars('Its booking fees that are not yet credited, refunded or forfeited') fee_held!: number;
  @ApiProperty({ description: 'Its names and text are gone for good' }) erased!: boolean;
}

const FEE_HELD = sql<number>`(
  select coalesce(sum(amount), 0) from booking_fees where enquiry_id = enquiries.id and status = 'held')`;

const PROPERTY = sql<PropertySummary | null>`(
  select ${PropertySummary.select('rooms.property_id')} from rooms where rooms.id = enquiries.room_id)`;

const KNOWN_TENANTS = sql<string[]>`coalesce(
  (select json_agg(tenant_id order by main_tenant desc, contacts.number)
    from tenancy_tenants join contacts on contacts.id = tenant_id
    where tenancy_id = enquiries.tenancy_id and system_deleted_at is null and not erased),
  (select json_build_array(id) from contacts
    where lower(personal_email) = lower(enquiries.email) and contact_type = 'Tenant'
      and system_deleted_at is null order by number limit 1),
  '[]')`;

const lastDigits = (phone: unknown) => sql`right(regexp_replace(${phone}, '\\D', '', 'g'), 8)`;

/** People ask again by another channel, and two colleagues then answer them. */
async function warnOfRepeat(work: UnitOfWork, { state: { email, phone } }: LoadedRecord<Enquiry>) {
  const { rows } = await sql<{ display_id: string }>`
    select display_id from enquiries
    where ${OPEN_ENQUIRY} and system_deleted_at is null and (lower(email) = lower(${email ?? null})
      or nullif(${lastDigits(sql`phone`)}, '') = ${lastDigits(phone ?? null)})
    order by number limit 1`.execute(work.db);
  for (const { display_id } of rows) {
    work.warn(`The open enquiry ${display_id} has the same email or phone`);
  }
}

const resource = defineResource(enquiryRecord, {
  view: EnquiryView,
  displayIdField: 'enquiry_number',
  select: (query, today) =>
    query.select([
      'erased',
      PROPERTY.as('property'),
      sql<number | null>`(select asking_rent from rooms where rooms.id = room_id)`.as(
        'asking_rent',
      ),
      sql<boolean>`(status = 'held' and hold_until < ${today})`.as('is_hold_expired'),
      FEE_HELD.as('fee_held'),
      KNOWN_TENANTS.as('known_tenant_ids'),
    ]),
  related: async (db, id) => {
    const fees = db.selectFrom('booking_fees').select('id').where('enquiry_id', '=', id);
    return (await fees.execute()).map((fee) => fee.id);
  },
  sorts: {
    name: byText('name'),
    source: byColumn('source'),
    budget: byColumn('budget'),
    move_in_date: byColumn('move_in_date'),
    hold_until: byColumn('hold_until'),
    viewing_date: () => sql`viewing_date + viewing_time::time`,
    status: () => sql`array_position(${ENQUIRY_STATUSES}::text[], status)`,
    system_updated_at: byColumn('system_updated_at'),
  },
  filters: {
    source: choiceFilter('source', ENQUIRY_SOURCES),
    is_assigned: flagFilter(() => sql`(assignee_id is not null)`),
    is_open: flagFilter(() => sql`(${OPEN_ENQUIRY})`),
    property_id: {
      ...idFilter('property_id'),
      where: (ids) => sql`room_id in (select id from rooms where property_id = any(${ids}))`,
    },
  },
  async validate(work, enquiry, before) {
    await checkAssignee(work, 'write', enquiry.state, before);
    await checkStay(work, enquiry);
    if (!before) await warnOfRepeat(work, enquiry);
  },
  actions: { hold: holdRoom, win: winEnquiry },
  deletionRules: holdDeletionRules,
  erasureRules: [enquiryErasureRule],
  notifications: enquiryNotifications,
  extensions: [holdsOfEnquiries, viewingsInCalendar, enquiriesOfContacts],
  providers: [eraseEnquiry.handler],
  reporting: [reportingViewOf(enquiryRecord, 'People who asked for a room, and how that ended')],
});

export const enquiries = withErasureRoutes(resource, EraseEnquiry);

export const CreateEnquiry = commandOf(enquiries, 'create');
