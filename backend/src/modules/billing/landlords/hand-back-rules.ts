import { sql } from 'kysely';
import { formatDollars } from '#common/money';
import { Conflict } from '#platform/errors';
import type { ChangeHandler, DeletionRule, ErasureRule, UnitOfWork } from '#platform/eventing';
import { displayIdOf, type NotificationRule } from '#platform/records';
import { contactRecord } from '#modules/people';
import { propertyLeaseRecord, propertyRecord, type PropertyLease } from '#modules/portfolio';
import { billRecord, netBillAmount, type Bill } from '../records/bill.js';
import { handBackRecord } from '../records/hand-back.js';
import { paymentRecord, type Payment } from '../records/payment.js';
import { DEPOSIT_OUTSTANDING } from './debts.js';
import { handBackOf } from './deposit.js';

/* A hand-back's figures are fixed, so nothing that they rest on may change while it stands. */

async function checkNotSettled(work: UnitOfWork, leaseId: string | undefined, field?: string) {
  const lease = leaseId ? await work.find(propertyLeaseRecord, leaseId) : undefined;
  const handBack = lease && (await handBackOf(work, lease));
  // A hand-back that this command made is itself the cause of the change.
  if (!lease || !handBack || !work.before(handBack)) return;

  const message = `The deposit of lease ${displayIdOf(lease)} was settled on handing back. Void ${displayIdOf(handBack)} first`;
  throw new Conflict(message, field ? { [field]: message } : undefined);
}

const SETTLED_FIELDS = [
  'start_date',
  'end_date',
  'security_deposit',
  'goodfaith_deposit',
  'deposit_paid_date',
] as const;

const keepLease: ChangeHandler<PropertyLease> = {
  type: propertyLeaseRecord,

  async onChange(work, { id, state, deleted }, before) {
    if (!before) return;

    const field = SETTLED_FIELDS.find(
      (name) => (state[name] ?? null) !== (before.state[name] ?? null),
    );
    if (field || !deleted !== !before.deleted) await checkNotSettled(work, id, field);
  },
};

const keepBill: ChangeHandler<Bill> = {
  type: billRecord,

  async onChange(work, { state }, before) {
    if (state.category !== 'deposit' || !before) return;
    if (netBillAmount(state) !== netBillAmount(before.state)) {
      await checkNotSettled(work, state.lease_id);
    }
  },
};

const keepPayment: ChangeHandler<Payment> = {
  type: paymentRecord,

  async onChange(work, { state }, before) {
    if (!state.voided || !before || before.state.voided) return;

    const bill = await work.load(billRecord, { id: state.bill_id });
    if (bill.state.category === 'deposit') await checkNotSettled(work, bill.state.lease_id);
  },
};

export const handBackHandlers = [keepLease, keepBill, keepPayment];

const heldBy = (column: string, advice: string) => ({
  rows: (id: string) => ({ 'a hand-back': sql`hand_backs where ${sql.ref(column)} = ${id}` }),
  advice,
});

export const handBackDeletionRules: DeletionRule[] = [
  { type: propertyRecord, hold: heldBy('property_id', 'Mark it inactive instead') },
  { type: propertyLeaseRecord, hold: heldBy('lease_id', 'Correct its end date instead') },
  { type: contactRecord, hold: heldBy('landlord_id', 'Mark the contact inactive instead') },
];

export const depositErasureRule: ErasureRule = {
  async refusals(work, { id }) {
    const handBacks = await work.db
      .selectFrom('hand_backs')
      .select(['display_id', DEPOSIT_OUTSTANDING.as('owed')])
      .where('landlord_id', '=', id)
      .orderBy('number')
      .execute();

    return handBacks
      .filter(({ owed }) => owed > 0)
      .map(
        ({ display_id, owed }) => `They owe ${formatDollars(owed)} of the deposit on ${display_id}`,
      );
  },
};

export const landlordDepositOverdue: NotificationRule = {
  kind: 'landlord_deposit_overdue',
  type: handBackRecord,
  where: (today) => sql`due_date < ${today} and ${DEPOSIT_OUTSTANDING} > 0`,
  due: sql`due_date`,
  amount: DEPOSIT_OUTSTANDING,
  importance: () => sql`70`,
  message: (due) => `The landlord was to return the deposit by ${due}`,
};
