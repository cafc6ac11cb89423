import { sql } from 'kysely';
import { MAX_BILLS_AT_ONCE } from '#common/billing';
import { toDollars } from '#common/money';
import type { Validate } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import type { ChangeHandler, DeletionRule, UnitOfWork } from '#platform/eventing';
import { classifyBill } from '../bills/classification.js';
import { raiseDueBills } from './raise.js';
import { recurringBillRecord, skipUntil, type RecurringBill } from './recurring-bill.js';
import { dueDatesOf, NEXT_DATE, obstacleOf } from './schedule.js';

async function warnOfSameTerms(work: UnitOfWork, terms: RecurringBill): Promise<void> {
  const other = await work.db
    .selectFrom('recurring_bills')
    .select('display_id')
    .where('system_deleted_at', 'is', null)
    .where('amount', '=', toDollars(terms.amount))
    .where(sql<boolean>`payee_id is not distinct from ${terms.payee_id ?? null}`)
    .where(sql<boolean>`property_id is not distinct from ${terms.property_id ?? null}`)
    .where(sql<boolean>`(status = 'paused' or ${NEXT_DATE} is not null)`)
    .orderBy('number')
    .executeTakeFirst();

  if (other) work.warn(`${other.display_id} already repeats this amount for the same payee`);
}

export const validateTerms: Validate<RecurringBill> = async (work, schedule, before) => {
  const { state } = schedule;
  if (state.last_date && state.last_date < state.first_date) {
    throw new InvalidInput({ last_date: 'Last date cannot be before the first date' });
  }
  await classifyBill(work, state);

  const { length } = await dueDatesOf(work, schedule);
  if (length > MAX_BILLS_AT_ONCE) {
    throw new InvalidInput({
      first_date: `This would raise ${length} bills at once, and the limit is ${MAX_BILLS_AT_ONCE}. Start later`,
    });
  }
  if (!before) await warnOfSameTerms(work, state);
};

/** What is due is raised in the same commit, so a preview shows it. */
export const raiseOnChange: ChangeHandler<RecurringBill> = {
  type: recurringBillRecord,

  async onChange(work, schedule, before) {
    if (schedule.deleted) return;

    // A date that the scheduler has not reached yet keeps the terms that it fell under.
    if (before) await raiseDueBills(work, before);
    await raiseDueBills(work, schedule);

    const obstacle = schedule.state.status === 'active' && (await obstacleOf(work, schedule.state));
    if (obstacle) work.warn(`${obstacle}, so no bill is raised`);
  },
};

export const deletionRule: DeletionRule<RecurringBill> = {
  type: recurringBillRecord,
  hold: {
    rows: (id) => ({ bills: sql`bills where recurring_bill_id = ${id}` }),
    advice: 'End it instead',
  },
  onRestore(work, { id, state }) {
    const data = skipUntil(state, work.today);
    work.record(recurringBillRecord, id, [{ type: 'RecurringBillCorrected', data }]);
    return Promise.resolve();
  },
};
