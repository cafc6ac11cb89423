import { formatCents } from '#common/money';
import { action, checkTransition } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { AmendFields, displayIdOf, parseInput, Version } from '#platform/records';
import { LetRoom, letRoom, TenantEntry } from '#modules/leasing';
import { creditFee, feesOf } from '../booking-fees/decisions.js';
import { enquiryRecord, type Enquiry } from '../records/enquiry.js';

const UNLESS_GIVEN = { required: false, description: "The enquiry's, unless given" };

@Requires('write')
class WinEnquiry extends AmendFields(LetRoom, {
  room_id: UNLESS_GIVEN,
  tenants: { ...UNLESS_GIVEN, description: 'The people whom the enquiry names, unless given' },
}) {
  id!: string;
  @Version() version?: number | null;
}

/** A name is kept whole, since nothing says which of its words is the family name. */
function peopleOf({ name, email, phone, partner_name }: Enquiry): TenantEntry[] {
  const main = { contact_first_name: name, personal_email: email, personal_phone: phone };
  const people = partner_name ? [main, { contact_first_name: partner_name }] : [main];
  return people.map((person) => parseInput(TenantEntry, person));
}

/** Makes the tenants and their tenancy, and turns the booking fees into its credit. */
export const winEnquiry = action(WinEnquiry, async (work, command) => {
  const given: Partial<WinEnquiry> = command;
  const enquiry = await work.load(enquiryRecord, command);
  checkTransition(enquiryRecord.workflow, enquiry, 'win');

  const { id, state } = enquiry;
  const room_id = given.room_id ?? state.room_id;
  if (!room_id) throw new InvalidInput({ room_id: 'Must select a room' });

  // The hold ends first, or it would stand in the way of its own tenancy.
  const won = { room_id, move_in_date: command.start_date, hold_until: null };
  work.record(enquiryRecord, id, [{ type: 'EnquiryWon', data: won }]);

  const tenants = given.tenants?.length ? given.tenants : peopleOf(state);
  const tenancy_id = await letRoom(work, { ...command, room_id, tenants });
  work.record(enquiryRecord, id, [{ type: 'EnquiryLinked', data: { tenancy_id } }]);

  for (const fee of await feesOf(work, id, 'held')) {
    await creditFee(work, fee, tenancy_id);
    work.noteMovement(
      `The booking fee of ${formatCents(fee.state.amount)} (${displayIdOf(fee)}) is credit on the tenancy, and its first invoice will use it`,
    );
  }
  return id;
});
