import { sql } from 'kysely';
import { addDays, earlier, formatDay, type Day } from '#common/calendar';
import { formatCents, sumOf } from '#common/money';
import { DEPOSIT_REFUND_DAYS } from '#common/singapore/rules';
import { shortList } from '#common/terms';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires, type Targeted, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf, NestedList } from '#platform/records';
import { bookedTenancies } from '#modules/leasing';
import { handBackLease, propertyLeaseRecord, resumeLease } from '#modules/portfolio';
import { Item } from '../invoices/commands.js';
import { enterBill, rebalanceBills, voidBill } from '../payables/bills.js';
import { checkNotRepaid } from '../payables/set-offs.js';
import { billRecord } from '../records/bill.js';
import { HandBackFields, handBackOutcome, handBackRecord } from '../records/hand-back.js';
import { documentDates, isPosted, loadUnvoided, reversalToday } from '../records/posting.js';
import { HAND_BACK_REASON, mainLandlordOf, raiseDepositAgain } from '../rent/lease-rent.js';
import { CommandWithReason } from '../shared/commands.js';
import {
  agreedDeposit,
  cancelBills,
  checkNotHandedBack,
  depositFigures,
  depositOf,
  leasesOf,
  unpaidBillsOf,
  type Lease,
} from './deposit.js';

/** `id` is the lease's. */
@Requires('post')
export class HandBackProperty extends HandBackFields implements Targeted {
  id!: string;
  @NestedList('Deductions', Item) deductions?: Item[] | null;
}

function checkDate(date: Day, lease: Lease, others: Lease[]): void {
  const { start_date } = lease.state;
  if (date < start_date) {
    throw new InvalidInput({ date: `The lease starts only on ${formatDay(start_date)}` });
  }

  const later = others.findLast(({ state }) => state.start_date <= date);
  if (later) {
    const message = `Lease ${displayIdOf(later)} has begun by then. Hand that one back`;
    throw new Conflict(message, { date: message });
  }
}

/** Deleting the renewal would take its part of the deposit out of the books. */
function checkNoOpeningDeposit(renewals: Lease[]): void {
  const lodged = renewals.find(({ state }) => state.opening_deposit);
  if (!lodged) return;

  throw new Conflict(
    `The renewal ${displayIdOf(lodged)} has a deposit paid date. Move that date to this lease first`,
  );
}

/** `nextLease` is a later lease that is no renewal. Its tenancies are its own. */
function tenanciesOutlasting(work: UnitOfWork, lease: Lease, date: Day, nextLease?: Lease) {
  return bookedTenancies(work.db)
    .select(['id', 'display_id'])
    .where('property_id', '=', lease.state.property_id)
    .where(sql<boolean>`coalesce(end_date, 'infinity') > ${date}`)
    .where('start_date', '<', nextLease?.state.start_date ?? 'infinity')
    .orderBy('number')
    .execute();
}

/** What handing back would do. It records nothing. */
export async function planHandBack(work: UnitOfWork, command: HandBackProperty) {
  const { date } = command;
  const lease = await work.load(propertyLeaseRecord, command);
  await checkNotHandedBack(work, lease);

  const deposit = await depositOf(work, lease);
  const renewals = deposit.renewals.map((part) => part.lease);
  const later = (await leasesOf(work, lease.state.property_id)).filter(
    ({ state }) => state.start_date > lease.state.end_date,
  );
  checkDate(date, lease, renewals);
  checkNoOpeningDeposit(renewals);

  const unpaid = await unpaidBillsOf(work, deposit.parts);
  const deductions = (command.deductions ?? []).map(({ description, amount }) => ({
    description,
    amount,
  }));
  return {
    lease,
    renewals,
    unpaid,
    leaseIds: deposit.parts.map((part) => part.lease.id),
    tenancies: await tenanciesOutlasting(work, lease, date, later[renewals.length]),
    figures: { ...depositFigures(deposit.parts, unpaid), deductions },
  };
}

type Plan = Awaited<ReturnType<typeof planHandBack>>;

function warnOfPlan(work: UnitOfWork, date: Day, { lease, renewals, figures }: Plan): void {
  const { end_date } = lease.state;
  if (date > end_date) work.warn(`The lease ended on ${formatDay(end_date)}. No rent is added`);
  for (const renewal of renewals) work.warn(`The renewal ${displayIdOf(renewal)} is deleted`);

  const cancelled = sumOf(figures.cancelled, ({ amount }) => amount);
  if (cancelled > 0) {
    work.noteMovement(`${formatCents(cancelled)} of the deposit has no payment, and was cancelled`);
  }
  if (figures.lodged + cancelled < agreedDeposit(lease)) {
    work.warn(
      `The books hold ${formatCents(figures.lodged)} of the agreed deposit of ${formatCents(agreedDeposit(lease))}. If the rest was lodged before they began, the lease needs its Deposit paid date first`,
    );
  }
}

/** The lease's own change handler then credits the rent that was billed beyond the date. */
export const handBackAction = action(HandBackProperty, async (work, command) => {
  const { date } = command;
  const plan = await planHandBack(work, command);
  const { lease, renewals, tenancies, figures } = plan;
  if (tenancies.length > 0) {
    const names = shortList(tenancies.map(({ display_id }) => display_id));
    throw new Conflict(
      `These tenancies run beyond ${formatDay(date)}. End or cancel ${names} first`,
    );
  }
  warnOfPlan(work, date, plan);

  const { property_id, end_date } = lease.state;
  const landlord_id = await mainLandlordOf(work, property_id);
  const due_date = addDays(date, DEPOSIT_REFUND_DAYS);
  await cancelBills(work, plan.unpaid, HAND_BACK_REASON);
  handBackLease(work, lease, { date, end_date: earlier(date, end_date), renewals });

  const { toPay } = handBackOutcome(figures);
  const bill =
    toPay > 0
      ? await enterBill(work, {
          ...documentDates(date),
          property_id,
          lease_id: lease.id,
          payee_id: landlord_id,
          category: 'other',
          description: 'Deductions beyond the deposit',
          amount: toPay,
        })
      : undefined;
  if (bill) await rebalanceBills(work, bill.id);

  const handBack = await work.create(handBackRecord, {
    type: 'HandBackRecorded',
    data: {
      ...figures,
      date,
      due_date,
      property_id,
      landlord_id,
      lease_id: lease.id,
      lease_ids: plan.leaseIds,
      renewal_ids: idsOf(renewals),
      agreed_end_date: end_date,
      account: 'other_cost',
      bill_id: bill?.id,
    },
  });
  return handBack.id;
});

export class VoidHandBack extends CommandWithReason {}

/** The lease and its renewals run on, the deposit is lodged again, and what was cancelled is billed again. */
export const voidHandBackAction = action(
  VoidHandBack,
  async (work, { id, reason }) => {
    const handBack = await loadUnvoided(work, handBackRecord, id);
    const { lease_id, renewal_ids, agreed_end_date, bill_id, cancelled } = handBack.state;
    await checkNotRepaid(work, handBack);
    work.record(handBackRecord, id, [
      { type: 'HandBackVoided', data: reversalToday(work, reason) },
    ]);

    const bill = bill_id && (await work.load(billRecord, { id: bill_id }));
    if (bill && isPosted(bill)) await voidBill(work, bill, reason);

    await resumeLease(work, await work.load(propertyLeaseRecord, { id: lease_id }), {
      end_date: agreed_end_date,
      renewals: await work.findAll(propertyLeaseRecord, renewal_ids),
    });
    for (const { lease_id, amount } of cancelled) {
      await raiseDepositAgain(work, await work.load(propertyLeaseRecord, { id: lease_id }), amount);
    }
    return id;
  },
  { preview: true },
);
