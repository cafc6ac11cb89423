import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import {
  ENQUIRY_SOURCES,
  ENQUIRY_STATUSES,
  OPEN_ENQUIRY_STATUSES as OPEN,
  type EnquiryStatus,
} from '#common/enquiries';
import type { Cents } from '#common/money';
import { defineRecord, type SealedRowOf } from '#platform/define';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  Choice,
  displayIdOf,
  Email,
  Money,
  Notes,
  Reference,
  Status,
  Text,
  TimeOfDay,
  type LoadedRecord,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { AssigneeReference } from '#modules/administration';
import { isBooked, roomRecord, tenancyRecord } from '#modules/leasing';

const DECIDED = { readOnly: true };

export class EnquiryFields {
  @Text('Name', { required: true }) name!: string;
  @Email('Email') email?: string | null;
  @Text('Phone', { max: 30 }) phone?: string | null;

  @Text('Second person', { description: 'The name of somebody who moves in with them' })
  partner_name?: string | null;

  @Choice('Source', ENQUIRY_SOURCES, { default: 'Other' }) source!: OneOf<typeof ENQUIRY_SOURCES>;
  @Money('Budget', { positive: true, description: 'In SGD a month' }) budget?: Cents | null;
  @CalendarDay('Move-in date') move_in_date?: Day | null;

  @CalendarDay('Move-out date', { description: 'Without one, a hold covers every later day' })
  move_out_date?: Day | null;

  @Reference('Room', roomRecord) room_id?: string | null;
  @Notes('Notes') notes?: string | null;
  @AssigneeReference() assignee_id?: string | null;

  @Status(ENQUIRY_STATUSES) status!: EnquiryStatus;
  @CalendarDay('Viewing date', DECIDED) viewing_date?: Day | null;
  @TimeOfDay('Viewing time', DECIDED) viewing_time?: string | null;

  @CalendarDay('Hold until', { ...DECIDED, description: 'The last day of the hold' })
  hold_until?: Day | null;

  @Money('Agreed rent', { ...DECIDED, positive: true }) agreed_rent?: Cents | null;
  @Text('Reason', DECIDED) lost_reason?: string | null;
  @Reference('Tenancy', tenancyRecord, { ...DECIDED, description: 'That of its last win' })
  tenancy_id?: string | null;
}

export type Enquiry = EnquiryFields & Numbered & { erased?: true };

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    enquiries: SealedRowOf<EnquiryFields>;
  }
}

export const OPEN_ENQUIRY = sql`status in (${sql.join(OPEN.map((status) => sql.lit(status)))})`;

/** A win is undone on its tenancy first, which knows what has been billed. */
async function checkCanReopen(work: UnitOfWork, enquiry: LoadedRecord<Enquiry>) {
  const { erased, status, tenancy_id } = enquiry.state;
  if (erased) throw new Conflict(`${displayIdOf(enquiry)} has been erased`);

  const tenancy = tenancy_id ? await work.find(tenancyRecord, tenancy_id) : undefined;
  if (status === 'won' && tenancy && isBooked(tenancy)) {
    throw new Conflict(`Cancel or delete Tenancy ${displayIdOf(tenancy)} first`);
  }
  return {};
}

/** Somebody who is looking for a room. While it is `held`, it is also that room's hold. */
export const enquiryRecord = defineRecord({
  name: 'enquiry',
  table: 'enquiries',
  displayPrefix: 'ENQ',
  fields: EnquiryFields,
  deletable: true,
  sealed: {
    name: 'Erased enquiry',
    email: null,
    phone: null,
    partner_name: null,
    notes: null,
    lost_reason: null,
  },
  label: ({ name }) => name,
  searchable: ({ name, partner_name, email, phone, notes }) => [
    ...[name, partner_name, email, notes],
    ...[phone, phone?.replace(/\D/g, '')],
  ],
  wording: {
    events: {
      EnquiryCreated: 'logged',
      ViewingScheduled: 'scheduled a viewing for',
      ViewingCancelled: 'cancelled the viewing of',
      EnquiryLinked: 'linked a tenancy to',
      RoomHeld: 'held a room for',
      HoldReleased: 'released the hold of',
    },
  },
  otherEvents: ['EnquiryLinked'],
  workflow: {
    initial: 'new',
    transitions: {
      scheduleViewing: {
        from: ['new', 'viewing'],
        to: 'viewing',
        event: 'ViewingScheduled',
        input: { viewing_date: 'required', viewing_time: 'required', room_id: 'optional' },
        decide(work, _, { viewing_date }) {
          if (viewing_date && viewing_date < work.today)
            work.warn('This viewing is dated before today');
          return {};
        },
      },
      cancelViewing: {
        from: ['viewing'],
        to: 'new',
        event: 'ViewingCancelled',
        clears: ['viewing_date', 'viewing_time'],
      },
      hold: { from: OPEN, to: 'held', event: 'RoomHeld', internal: true },
      release: { from: ['held'], to: 'new', event: 'HoldReleased', clears: ['hold_until'] },
      win: { from: OPEN, to: 'won', event: 'EnquiryWon', internal: true },
      lose: {
        from: OPEN,
        to: 'lost',
        event: 'EnquiryLost',
        input: { lost_reason: 'required' },
        clears: ['hold_until'],
      },
      reopen: {
        from: ['won', 'lost'],
        to: 'new',
        event: 'EnquiryReopened',
        clears: ['lost_reason'],
        decide: checkCanReopen,
      },
    },
  },
});
