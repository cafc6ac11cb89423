import { sql } from 'kysely';
import { later } from '#common/calendar';
import type { Cents } from '#common/money';
import { stampDuty, stampDutyDeadline } from '#common/singapore/leases';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import type { ChangeHandler, DeletionRule, UnitOfWork } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { propertyLeaseRecord, type PropertyLease, type StampDuty } from '#modules/portfolio';
import { billRecord, netBillAmount, type Bill } from '../records/bill.js';
import { documentDates } from '../records/posting.js';
import { billAndPay, LeasePayment } from './lease-bills.js';

/*
 * While a lease has a bill for its stamp duty, its stamp duty fields follow that bill. The bill has no
 * `lease_id`, which would make it the landlord's, and open to set-offs.
 */

const FIELDS = ['stamp_duty_amount', 'stamp_duty_paid_date', 'stamp_duty_status'] as const;

const dutyOf = (lease: StampDuty): StampDuty => ({
  stamp_duty_amount: lease.stamp_duty_amount ?? null,
  stamp_duty_paid_date: lease.stamp_duty_paid_date ?? null,
  stamp_duty_status: lease.stamp_duty_status ?? null,
});

const changedField = (one: StampDuty, other: StampDuty) =>
  FIELDS.find((name) => (one[name] ?? null) !== (other[name] ?? null));

function dutyOnBill(bill: Bill): StampDuty {
  return {
    stamp_duty_amount: netBillAmount(bill),
    stamp_duty_paid_date: bill.cleared_on ?? null,
    stamp_duty_status: bill.cleared_on ? 'paid' : 'pending',
  };
}

/** The amount on the lease, or else the duty on its rent and dates. */
function suggestedDuty(lease: PropertyLease): Cents {
  const { stamp_duty_amount: amount, monthly_rent, start_date, end_date, rent_changes } = lease;
  return amount && amount > 0
    ? amount
    : stampDuty(monthly_rent, start_date, end_date, rent_changes);
}

async function nameOfBill(work: UnitOfWork, id: string): Promise<string> {
  return displayIdOf(await work.load(billRecord, { id }));
}

export class PayStampDuty extends LeasePayment {}

export const payStampDutyAction = action(PayStampDuty, async (work, command) => {
  const lease = await work.load(propertyLeaseRecord, command);
  const { state } = lease;
  const { stamp_duty_bill, stamp_duty_status: status } = state;
  if (stamp_duty_bill) {
    throw new Conflict(
      `The stamp duty is on ${await nameOfBill(work, stamp_duty_bill.id)} already`,
    );
  }
  if (status === 'waived' || status === 'exempted') {
    throw new Conflict(`The stamp duty of this lease is marked as ${status}`);
  }

  const amount = command.amount ?? suggestedDuty(state);
  if (amount === 0)
    throw new InvalidInput({ amount: 'No duty is due on this rent. Give an amount' });

  const deadline = stampDutyDeadline(state.signed_date ?? state.start_date);
  const { id } = await billAndPay(work, command, {
    ...documentDates(command.date, later(command.date, deadline)),
    property_id: state.property_id,
    category: 'other',
    account: 'stamp_duty',
    description: `Stamp duty on lease ${displayIdOf(lease)}`,
    amount,
  });

  const bill = await work.load(billRecord, { id });
  const data = { ...dutyOnBill(bill.state), stamp_duty_bill: { id, before: dutyOf(state) } };
  work.record(propertyLeaseRecord, lease.id, [{ type: 'PropertyLeaseStampDutyUpdated', data }]);
  return id;
});

const followBill: ChangeHandler<Bill> = {
  type: billRecord,

  async onChange(work, bill, before) {
    if (!before || bill.state.account !== 'stamp_duty') return;

    const stored = await work.db
      .selectFrom('property_leases')
      .select('id')
      .where('stamp_duty_bill_id', '=', bill.id)
      .executeTakeFirst();
    const lease = stored && (await work.find(propertyLeaseRecord, stored.id));
    if (!lease?.state.stamp_duty_bill) return;

    const isUndone = netBillAmount(bill.state) === 0;
    const data = isUndone
      ? { ...lease.state.stamp_duty_bill.before, stamp_duty_bill: null }
      : dutyOnBill(bill.state);
    if (isUndone || changedField(data, lease.state)) {
      work.record(propertyLeaseRecord, lease.id, [{ type: 'PropertyLeaseStampDutyUpdated', data }]);
    }
  },
};

const keepFields: ChangeHandler<PropertyLease> = {
  type: propertyLeaseRecord,

  async onChange(work, { state }, before) {
    const bill = before?.state.stamp_duty_bill;
    const field = bill && changedField(state, before.state);
    if (!bill || !field) return;

    const message = `The stamp duty follows ${await nameOfBill(work, bill.id)}. Pay, credit or void that bill`;
    throw new Conflict(message, { [field]: message });
  },
};

export const stampDutyHandlers = [followBill, keepFields];

export const stampDutyDeletionRule: DeletionRule = {
  type: propertyLeaseRecord,
  hold: {
    rows: (id) => ({
      'a bill for stamp duty': sql`property_leases where id = ${id} and stamp_duty_bill_id is not null`,
    }),
    advice: 'Void that bill first',
  },
};
