import { sql } from 'kysely';
import { addDays, type Day } from '#common/calendar';
import { MAX_HOLD_DAYS } from '#common/enquiries';
import type { Cents } from '#common/money';
import { roleAllows } from '#common/permissions';
import { action, checkTransition } from '#platform/define';
import { Forbidden, InvalidInput } from '#platform/errors';
import { actorOf, Requires, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  Money,
  Nested,
  Reference,
  Version,
  withErrorPath,
  type LoadedRecord,
} from '#platform/records';
import { TransferFields } from '#modules/billing';
import { checkRoomIsFree, holdSources, roomRecord } from '#modules/leasing';
import { receiveFee } from '../booking-fees/decisions.js';
import { enquiryRecord, type Enquiry } from '../records/enquiry.js';

export const holdsOfEnquiries = holdSources.extend(sql`
  select id, display_id, room_id, move_in_date, move_out_date, hold_until
  from enquiries where status = 'held'`);

/** Checks an enquiry's dates and, while its hold lasts, that nobody else has the room for them. */
export async function checkStay(work: UnitOfWork, { id, state }: LoadedRecord<Enquiry>) {
  const { status, room_id, move_in_date, move_out_date, hold_until } = state;
  if (move_in_date && move_out_date && move_out_date < move_in_date) {
    throw new InvalidInput({ move_out_date: 'Move-out date cannot be before move-in date' });
  }
  if (status !== 'held') return;

  if (!room_id) throw new InvalidInput({ room_id: 'A hold needs a room' });
  if (!move_in_date) throw new InvalidInput({ move_in_date: 'A hold needs a move-in date' });
  if (!hold_until || hold_until < work.today) return;

  const { property_id } = (await work.load(roomRecord, { id: room_id })).state;
  const stay = { room_id, property_id, start_date: move_in_date, end_date: move_out_date };
  await checkRoomIsFree(work, { id, state: stay }, 'room_id');
}

const UNLESS_GIVEN = { description: "The enquiry's, unless given" };

/** Also extends a hold, or moves it to another room. */
@Requires('write')
export class HoldRoom {
  id!: string;
  @Version() version?: number | null;
  @Reference('Room', roomRecord, UNLESS_GIVEN) room_id?: string | null;
  @CalendarDay('Move-in date', UNLESS_GIVEN) move_in_date?: Day | null;
  @CalendarDay('Move-out date', UNLESS_GIVEN) move_out_date?: Day | null;
  @Money('Agreed rent', { ...UNLESS_GIVEN, positive: true }) agreed_rent?: Cents | null;

  @CalendarDay('Hold until', { required: true, description: 'The last day of the hold' })
  hold_until!: Day;

  @Nested('Booking fee', TransferFields, { description: 'Takes the permission to post money' })
  fee?: TransferFields | null;
}

export const holdRoom = action(HoldRoom, async (work, command) => {
  const { room_id, move_in_date, move_out_date, agreed_rent, hold_until, fee } = command;
  const actor = actorOf(command);
  if (fee && actor && !roleAllows(actor.role, 'post')) {
    throw new Forbidden('Your role can hold a room, but cannot record a booking fee');
  }
  const before = await work.load(enquiryRecord, command);
  checkTransition(enquiryRecord.workflow, before, 'hold');
  if (hold_until < work.today || hold_until > addDays(work.today, MAX_HOLD_DAYS)) {
    throw new InvalidInput({
      hold_until: `A hold must end between today and ${MAX_HOLD_DAYS} days from now`,
    });
  }

  const data = { room_id, move_in_date, move_out_date, agreed_rent, hold_until };
  const enquiry = work.record(enquiryRecord, before.id, [{ type: 'RoomHeld', data }]);
  await checkStay(work, enquiry);
  if (fee) await withErrorPath('fee', () => receiveFee(work, enquiry, fee));
  return enquiry.id;
});

export const holdDeletionRules: DeletionRule[] = [
  {
    type: enquiryRecord,
    hold: {
      rows: (id) => ({
        'a hold on a room': sql`enquiries where id = ${id} and status = 'held'`,
        'booking fees': sql`booking_fees where enquiry_id = ${id}`,
      }),
      advice: 'Mark it as lost instead',
    },
  },
  {
    type: roomRecord,
    hold: {
      rows: (id) => ({ 'a hold': sql`enquiries where room_id = ${id} and status = 'held'` }),
      advice: 'Release the hold first',
    },
  },
];
