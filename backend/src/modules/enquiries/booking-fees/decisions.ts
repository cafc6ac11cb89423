import { earlier, formatDay, later, type Day } from '#common/calendar';
import { formatCents, type Cents } from '#common/money';
import { Conflict, InvalidInput } from '#platform/errors';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, type LoadedRecord, type RecordType } from '#platform/records';
import {
  adjustmentRecord,
  billRecord,
  checkNotVoid,
  documentDates,
  enterBill,
  invoiceRecord,
  postAdjustment,
  rebalance,
  reversalToday,
  transferValues,
  voidAdjustment,
  voidBill,
  type Posting,
  type TransferFields,
} from '#modules/billing';
import type { Reversal } from '#modules/journal';
import { roomRecord, tenancyRecord } from '#modules/leasing';
import {
  bookingFeeRecord,
  settlementOf,
  statusOf,
  type BookingFee,
} from '../records/booking-fee.js';
import { enquiryRecord, type Enquiry } from '../records/enquiry.js';

type Fee = LoadedRecord<BookingFee>;

export async function feesOf(
  work: UnitOfWork,
  enquiryId: string,
  status: 'held' | 'credited',
): Promise<Fee[]> {
  const rows = await work.db
    .selectFrom('booking_fees')
    .select('id')
    .where('enquiry_id', '=', enquiryId)
    .where('status', '=', status)
    .orderBy('number')
    .execute();
  return work.findAll(bookingFeeRecord, idsOf(rows));
}

export async function receiveFee(
  work: UnitOfWork,
  enquiry: LoadedRecord<Enquiry>,
  fields: TransferFields,
): Promise<string> {
  const { status, room_id } = enquiry.state;
  if (status !== 'held' || !room_id) {
    throw new Conflict(`${displayIdOf(enquiry)} holds no room. Hold one first`);
  }
  if (fields.date > work.today) {
    throw new InvalidInput({ date: 'Record a booking fee once it has come, and not before' });
  }
  for (const other of await feesOf(work, enquiry.id, 'held')) {
    const held = `${formatCents(other.state.amount)} is held already, as ${displayIdOf(other)}`;
    work.warn(`${held}. If this is the same money, void the new fee`);
  }

  const { property_id, asking_rent } = (await work.load(roomRecord, { id: room_id })).state;
  if (fields.amount > (enquiry.state.agreed_rent ?? asking_rent ?? Infinity)) {
    work.warn(`The booking fee of ${formatCents(fields.amount)} is more than a month's rent`);
  }
  const data = { ...transferValues(fields), enquiry_id: enquiry.id, property_id };
  return (await work.create(bookingFeeRecord, { type: 'BookingFeeReceived', data })).id;
}

function checkIsHeld(fee: Fee): void {
  checkNotVoid(fee);
  const status = statusOf(fee.state);
  if (status !== 'held') throw new Conflict(`${displayIdOf(fee)} has been ${status} already`);
}

/** A tenancy that is entered late gets the credit on its first day, so that it was never in arrears by the fee. */
export async function creditFee(work: UnitOfWork, fee: Fee, tenancyId: string): Promise<void> {
  checkIsHeld(fee);
  const tenancy = await work.load(tenancyRecord, { id: tenancyId });
  const { amount } = fee.state;

  const { id } = await postAdjustment(work, tenancy, {
    kind: 'booking_fee',
    date: later(fee.state.date, earlier(work.today, tenancy.state.start_date)),
    amount,
    reason: `${displayIdOf(fee)}, received on ${formatDay(fee.state.date)}`,
  });
  const data = { tenancy_id: tenancyId, adjustment_id: id };
  work.record(bookingFeeRecord, fee.id, [{ type: 'BookingFeeCredited', data }]);
  await rebalance(work, tenancyId);
}

/** The hold may have moved to another home since the fee came. */
async function lastPropertyOf(work: UnitOfWork, { state }: Fee): Promise<string> {
  const { room_id } = (await work.load(enquiryRecord, { id: state.enquiry_id })).state;
  const room = room_id ? await work.find(roomRecord, room_id) : undefined;
  return room && !room.deleted ? room.state.property_id : state.property_id;
}

/** Raises a bill for the part that is refunded, and takes the rest as income. */
export async function settleFee(work: UnitOfWork, fee: Fee, date: Day, refunded: Cents) {
  checkIsHeld(fee);
  const { amount } = fee.state;
  if (refunded > amount) {
    throw new InvalidInput({ amount: `The fee is only ${formatCents(amount)}` });
  }
  if (date < fee.state.date) {
    throw new InvalidInput({ date: `The fee was received on ${formatDay(fee.state.date)}` });
  }

  const property_id = await lastPropertyOf(work, fee);
  const settlement = { date, property_id, refunded, forfeited: amount - refunded };
  if (refunded === 0) {
    work.record(bookingFeeRecord, fee.id, [{ type: 'BookingFeeForfeited', data: settlement }]);
    return;
  }
  const bill = await enterBill(work, {
    ...documentDates(date),
    property_id,
    category: 'refund',
    description: `Refund of booking fee ${displayIdOf(fee)}`,
    amount: refunded,
  });
  const data = { ...settlement, bill_id: bill.id };
  work.record(bookingFeeRecord, fee.id, [{ type: 'BookingFeeRefunded', data }]);
}

/** The refund of a tenancy's credit that pays this fee back, if there is one. */
async function refundOfCredit(work: UnitOfWork, { state: { adjustment_id } }: Fee) {
  const credit = adjustment_id && (await work.load(adjustmentRecord, { id: adjustment_id }));
  const { allocations = [] } = credit ? (work.before(credit) ?? credit).state : {};

  for (const { debt_id } of allocations) {
    const debt = await work.findAny(debt_id);
    const isRefund =
      debt && debt.type !== invoiceRecord && Boolean(Reflect.get(debt.state, 'bill_id'));
    if (isRefund) return debt;
  }
  return undefined;
}

/** Makes the fee held again, unless it has been paid back, since it could then be refunded twice. */
export async function reopenFee(work: UnitOfWork, fee: Fee, reversal: Reversal): Promise<void> {
  const refund = await refundOfCredit(work, fee);
  if (refund) {
    const name = displayIdOf(refund);
    throw new Conflict(
      `${displayIdOf(fee)} has been refunded from the tenancy, by ${name}. Void that first`,
    );
  }
  await undoOutcome(work, fee, reversal);
}

/** A win that is undone takes its fees back from the cancelled tenancy, for the next one. */
async function takeBackFees(work: UnitOfWork, enquiry: LoadedRecord<Enquiry>) {
  for (const fee of await feesOf(work, enquiry.id, 'credited')) {
    if (await refundOfCredit(work, fee)) {
      work.warn(`${displayIdOf(fee)} stays with the cancelled tenancy, from which it was refunded`);
      continue;
    }
    await undoOutcome(work, fee, reversalToday(work, `${displayIdOf(enquiry)} was reopened`));
    work.warn(`The booking fee ${displayIdOf(fee)} is held again`);
  }
}

/** Undoes a credit, a refund or a forfeit. A refund that is paid refuses. */
async function undoOutcome(work: UnitOfWork, fee: Fee, reversal: Reversal): Promise<void> {
  const { adjustment_id } = fee.state;
  const billId = settlementOf(fee.state)?.bill_id;
  work.record(bookingFeeRecord, fee.id, [{ type: 'BookingFeeReopened', data: reversal }]);

  const bill = billId ? await work.load(billRecord, { id: billId }) : undefined;
  if (bill && !bill.state.voided) await voidBill(work, bill, reversal.reason);

  const credit = adjustment_id && (await work.load(adjustmentRecord, { id: adjustment_id }));
  if (credit && !credit.state.voided) {
    voidAdjustment(work, credit, reversal.reason);
    await rebalance(work, credit.state.tenancy_id);
    work.noteMovement(`Its credit to the tenancy, ${displayIdOf(credit)}, was voided`);
  }
}

/** Voids a fee, or records its return by the bank, and undoes whatever had become of it. */
export async function reverseFee(work: UnitOfWork, fee: Fee, data: Reversal): Promise<void> {
  checkNotVoid(fee);
  if (statusOf(fee.state) !== 'held') await undoOutcome(work, fee, data);

  const type = data.is_return ? 'BookingFeeReturned' : 'BookingFeeVoided';
  work.record(bookingFeeRecord, fee.id, [{ type, data }]);
}

/** Undoes a bank return that was recorded by mistake. */
export function reinstateFee(work: UnitOfWork, fee: Fee): Promise<void> {
  work.record(bookingFeeRecord, fee.id, [{ type: 'BookingFeeReinstated', data: {} }]);
  work.warn(
    `${displayIdOf(fee)} is held again. If it had been credited or refunded, do that again`,
  );
  return Promise.resolve();
}

/** Voiding a fee's credit or its refund on that record's own page leaves the fee held. */
function reopenOnVoid<State extends Posting>(
  type: RecordType<State>,
  column: 'adjustment_id' | 'bill_id',
  mayBeOfFee: (state: State) => boolean,
): ChangeHandler<State> {
  return {
    type,
    async onChange(work, { id, state }, before) {
      if (!state.voided || before?.state.voided || !mayBeOfFee(state)) return;

      const rows = await work.db
        .selectFrom('booking_fees')
        .select('id')
        .where(column, '=', id)
        .execute();
      for (const fee of await work.findAll(bookingFeeRecord, idsOf(rows))) {
        if (['held', 'void'].includes(statusOf(fee.state))) continue;

        await reopenFee(work, fee, state.voided);
        work.warn(`The booking fee ${displayIdOf(fee)} is held again`);
      }
    },
  };
}

const followReopening: ChangeHandler<Enquiry> = {
  type: enquiryRecord,
  async onChange(work, enquiry, before) {
    if (before?.state.status === 'won' && enquiry.state.status !== 'won')
      await takeBackFees(work, enquiry);
  },
};

export const feeChangeHandlers = [
  followReopening,
  reopenOnVoid(adjustmentRecord, 'adjustment_id', ({ kind }) => kind === 'booking_fee'),
  reopenOnVoid(billRecord, 'bill_id', ({ category }) => category === 'refund'),
];
