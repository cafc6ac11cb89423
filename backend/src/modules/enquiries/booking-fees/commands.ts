import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { CalendarDay, displayIdOf, Money, Reference } from '#platform/records';
import { CommandWithReason, loadUnvoided, reversalToday, TransferFields } from '#modules/billing';
import { bookingFeeRecord, statusOf } from '../records/booking-fee.js';
import { enquiryRecord } from '../records/enquiry.js';
import { creditFee, receiveFee, reopenFee, reverseFee, settleFee } from './decisions.js';

@Requires('post')
class RecordBookingFee extends TransferFields {
  @Reference('Enquiry', enquiryRecord, { required: true }) enquiry_id!: string;
}

export const recordFee = action(RecordBookingFee, async (work, command) =>
  receiveFee(work, await work.load(enquiryRecord, { id: command.enquiry_id }), command),
);

@Requires('post')
class ForfeitBookingFee extends RecordCommand {
  @CalendarDay('Date', { description: 'Today, unless given' }) date?: Day | null;
}

class RefundBookingFee extends ForfeitBookingFee {
  @Money('Amount', {
    positive: true,
    description: 'All of it, unless given. The rest is forfeited',
  })
  amount?: Cents | null;
}

@Requires('post')
class CreditBookingFee extends RecordCommand {}

class ReopenBookingFee extends CommandWithReason {}
class VoidBookingFee extends CommandWithReason {}

export const feeActions = {
  refund: action(RefundBookingFee, async (work, { id, date, amount }) => {
    const fee = await work.load(bookingFeeRecord, { id });
    await settleFee(work, fee, date ?? work.today, amount ?? fee.state.amount);
    return id;
  }),

  forfeit: action(ForfeitBookingFee, async (work, { id, date }) => {
    await settleFee(work, await work.load(bookingFeeRecord, { id }), date ?? work.today, 0);
    return id;
  }),

  /** Winning credits a fee by itself. This is for one that has been reopened since. */
  credit: action(CreditBookingFee, async (work, { id }) => {
    const fee = await work.load(bookingFeeRecord, { id });
    const enquiry = await work.load(enquiryRecord, { id: fee.state.enquiry_id });
    const { status, tenancy_id } = enquiry.state;
    if (status !== 'won' || !tenancy_id)
      throw new Conflict(`${displayIdOf(enquiry)} has not been won`);

    await creditFee(work, fee, tenancy_id);
    return id;
  }),

  reopen: action(ReopenBookingFee, async (work, { id, reason }) => {
    const fee = await loadUnvoided(work, bookingFeeRecord, id);
    if (statusOf(fee.state) === 'held') throw new Conflict(`${displayIdOf(fee)} is still held`);

    await reopenFee(work, fee, reversalToday(work, reason));
    return id;
  }),

  void: action(VoidBookingFee, async (work, { id, reason }) => {
    await reverseFee(work, await work.load(bookingFeeRecord, { id }), reversalToday(work, reason));
    return id;
  }),
};
