import { Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { MAX_BILLS_AT_ONCE } from '#common/billing';
import { addDays, dayInSingapore } from '#common/calendar';
import { formatMonth } from '#common/months';
import { action } from '#platform/define';
import { Dispatcher, Requires, SYSTEM, type UnitOfWork } from '#platform/eventing';
import type { ScheduledJob } from '#platform/jobs';
import { displayIdOf, newId, type LoadedRecord } from '#platform/records';
import { Database } from '#platform/storage';
import { codeOf, type ChartAccount } from '#modules/journal';
import { classifyBill } from '../bills/classification.js';
import { enterBill } from '../payables/bills.js';
import { billRecord, type BillDraft } from '../records/bill.js';
import { documentDates } from '../records/posting.js';
import { isEnteredByHand, similarUnscheduledBills } from './duplicates.js';
import { recurringBillRecord, type RecurringBill } from './recurring-bill.js';
import { dueDatesOf, NEXT_DATE, OBSTACLE, obstacleOf } from './schedule.js';

/** Makes a bill that was entered by hand count as a schedule's bill for its month. */
export function linkBill(work: UnitOfWork, billId: string, recurring_bill_id: string) {
  return work.record(billRecord, billId, [{ type: 'BillLinked', data: { recurring_bill_id } }]);
}

const isSameAccount = (one?: ChartAccount | null, other?: ChartAccount | null) =>
  one && other && codeOf(one) === codeOf(other);

async function raiseOrLink(work: UnitOfWork, scheduleId: string, draft: BillDraft) {
  const month = formatMonth(draft.month);
  const similar = await similarUnscheduledBills(work, draft);
  const same = similar.find(
    ({ state }) =>
      isEnteredByHand(state) &&
      state.property_id === draft.property_id &&
      isSameAccount(state.account, draft.account) &&
      // Without a payee, two salaries of one amount differ only in their descriptions.
      (Boolean(draft.payee_id) || state.description === draft.description),
  );
  if (same) {
    work.warn(`${displayIdOf(same)} is already the bill for ${month}, so no other is raised`);
    return linkBill(work, same.id, scheduleId);
  }

  if (similar[0]) {
    work.warn(`${displayIdOf(similar[0])} has the same payee and amount for ${month}`);
  }
  return enterBill(work, { ...draft, recurring_bill_id: scheduleId });
}

/** Gives each month that is due its bill, as far as one command may. Returns the bills' ids. */
export async function raiseDueBills(work: UnitOfWork, schedule: LoadedRecord<RecurringBill>) {
  const dates = (await dueDatesOf(work, schedule)).slice(0, MAX_BILLS_AT_ONCE);
  if (dates.length === 0 || (await obstacleOf(work, schedule.state))) return [];

  const { description, amount, payee_id, days_to_pay } = schedule.state;
  const terms = {
    ...(await classifyBill(work, schedule.state)),
    ...(payee_id && { payee_id }),
    description,
    amount,
  };

  const ids: string[] = [];
  for (const date of dates) {
    const dueDate = days_to_pay == null ? null : addDays(date, days_to_pay);
    const draft = { ...terms, ...documentDates(date, dueDate) };
    ids.push((await raiseOrLink(work, schedule.id, draft)).id);
  }
  return ids;
}

@Requires('post')
export class RaiseDueBills {
  /** The recurring bill. */
  id!: string;
}

export const raiseDueBillsAction = action(RaiseDueBills, async (work, { id }) => {
  const schedule = await work.find(recurringBillRecord, id);
  return schedule ? raiseDueBills(work, schedule) : [];
});

@Injectable()
export class RecurringBillScheduler implements ScheduledJob {
  readonly name = 'raise-due-bills';
  readonly everyMs = 60_000;

  constructor(
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
  ) {}

  /** Each schedule has its own command, so one that fails holds up no other. */
  async run(): Promise<void> {
    const due = await this.db
      .selectFrom('recurring_bills')
      .select('id')
      .where('system_deleted_at', 'is', null)
      .where(sql<boolean>`${NEXT_DATE} <= ${dayInSingapore()} and ${OBSTACLE} is null`)
      .orderBy('number')
      .execute();

    const context = { ...SYSTEM, batchId: newId() };
    const failures: unknown[] = [];
    for (const target of due) {
      await this.dispatcher
        .dispatch(RaiseDueBills, {}, context, target)
        .catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw failures[0];
  }
}
