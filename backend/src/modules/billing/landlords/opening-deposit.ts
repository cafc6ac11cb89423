import { formatCents, sumOf, type Cents } from '#common/money';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { propertyLeaseRecord, type PropertyLease } from '#modules/portfolio';
import { billRecord, type Bill } from '../records/bill.js';
import { raiseDepositAgain } from '../rent/lease-rent.js';
import {
  agreedDeposit,
  billedOn,
  cancelBills,
  depositOf,
  openDeposits,
  unbilledDeposit,
  unpaidBillsOf,
  type Lease,
} from './deposit.js';

/*
 * A lease with a deposit paid date has an opening deposit: the agreed deposit, less whatever of it is in
 * the books by a bill or an earlier lease. So no order of edits, payments and voids counts any of it twice.
 */

type OpeningDeposit = Pick<PropertyLease, 'opening_deposit' | 'deposit_cancelled'>;

function record(work: UnitOfWork, { id }: Lease, data: OpeningDeposit): void {
  work.record(propertyLeaseRecord, id, [{ type: 'PropertyLeaseDepositUpdated', data }]);
}

function warnOfChange(work: UnitOfWork, lease: Lease, before: Cents, after: Cents): void {
  const subject = `The deposit lodged on ${displayIdOf(lease)} before the books began`;
  work.noteMovement(`${subject} changes from ${formatCents(before)} to ${formatCents(after)}`);
}

/** Most properties have none, and a rent run or an import asks about many. */
async function hasOpeningDeposit(work: UnitOfWork, propertyId: string): Promise<boolean> {
  const stored = await work.once(`opening deposit of ${propertyId}`, () =>
    work.db
      .selectFrom('property_leases')
      .select('id')
      .where('property_id', '=', propertyId)
      .where('deposit_paid_date', 'is not', null)
      .executeTakeFirst(),
  );
  return stored !== undefined;
}

async function updateOpeningDeposits(work: UnitOfWork, propertyId: string): Promise<void> {
  for (const parts of await openDeposits(work, propertyId)) {
    let posted = 0;

    for (const part of parts) {
      const { lease } = part;
      const { deposit_paid_date, opening_deposit: before = 0 } = lease.state;
      posted += billedOn(part);
      const amount = deposit_paid_date ? Math.max(agreedDeposit(lease) - posted, 0) : 0;
      posted += amount;
      if (amount === before) continue;

      record(work, lease, { opening_deposit: amount });
      if (work.before(lease)) warnOfChange(work, lease, before, amount);
    }
  }
}

async function cancelUnpaidDeposit(work: UnitOfWork, lease: Lease): Promise<void> {
  const { upTo } = await depositOf(work, lease);
  const unpaid = await unpaidBillsOf(work, upTo);
  const cancelled = sumOf(unpaid, ({ amount }) => amount);

  const paid = sumOf(upTo, billedOn) - cancelled;
  if (paid > 0) {
    work.warn(`${formatCents(paid)} of the deposit was paid on a bill, and is not posted again`);
  }
  if (cancelled === 0) return;

  await cancelBills(work, unpaid, 'The deposit was lodged before the books began');
  record(work, lease, { deposit_cancelled: cancelled });
  for (const { bill, amount } of unpaid) {
    work.noteMovement(`${formatCents(amount)} was credited on ${displayIdOf(bill)}`);
  }
}

async function billCancelledDeposit(work: UnitOfWork, lease: Lease): Promise<void> {
  const { deposit_cancelled } = lease.state;
  if (!deposit_cancelled) return;

  const { upTo } = await depositOf(work, lease);
  await raiseDepositAgain(work, lease, Math.min(deposit_cancelled, unbilledDeposit(upTo)));
  record(work, lease, { deposit_cancelled: 0 });
}

/** A deposit is billed once, so a later change to the agreed amount moves no money by itself. */
async function warnOfBilledDeposit(work: UnitOfWork, lease: Lease): Promise<void> {
  const own = (await depositOf(work, lease)).upTo.at(-1);
  if (!own || billedOn(own) === 0) return;

  work.warn(
    `The deposit billed stays at ${formatCents(billedOn(own))}. Credit its bill to lower it, or choose Pay Deposit to add to it`,
  );
}

const followLease: ChangeHandler<PropertyLease> = {
  type: propertyLeaseRecord,

  async onChange(work, lease, before) {
    const { property_id, deposit_paid_date, security_deposit, opening_deposit } = lease.state;
    const wasLodged = before?.state.deposit_paid_date;

    if (lease.deleted) {
      if (opening_deposit) warnOfChange(work, lease, opening_deposit, 0);
    } else if (deposit_paid_date) {
      if (before && !wasLodged) await cancelUnpaidDeposit(work, lease);
      else if (before && agreedDeposit(lease) > agreedDeposit(before)) {
        work.warn('If you pay the increase now, record it with Pay Deposit');
      }
    } else if (wasLodged) {
      await billCancelledDeposit(work, lease);
    } else if (before && security_deposit !== before.state.security_deposit) {
      await warnOfBilledDeposit(work, lease);
    }

    if (deposit_paid_date || (await hasOpeningDeposit(work, property_id))) {
      await updateOpeningDeposits(work, property_id);
    }
  },
};

const followBill: ChangeHandler<Bill> = {
  type: billRecord,

  async onChange(work, { state: { category, property_id } }) {
    if (category === 'deposit' && (await hasOpeningDeposit(work, property_id))) {
      await updateOpeningDeposits(work, property_id);
    }
  },
};

export const openingDepositHandlers = [followLease, followBill];
