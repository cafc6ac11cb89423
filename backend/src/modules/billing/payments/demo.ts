import { addDays, type Day } from '#common/calendar';
import { RecordPayment } from '../index.js';
import { payableOn } from '#modules/journal';
import { Database } from '#platform/storage';
import type { DemoContext } from '../../../demo/context.js';

const WEEK = 7;

function billsDueBy({ app }: DemoContext, day: Day) {
  return app
    .get(Database)
    .selectFrom('bills')
    .select(['id', 'category', payableOn('bills.id').as('outstanding')])
    .where('is_open', '=', true)
    .where('due_date', '<=', day)
    .orderBy('number')
    .execute();
}

/**
 * A weekly payment run pays what falls due before the next run. This week's run is late, so some
 * bills are due, and last week's run paid one landlord only half.
 */
export default function planPayments(demo: DemoContext): void {
  const { timeline, dispatcher, billingStart } = demo;
  const lastRun = timeline.daysAgo(WEEK + 2);

  const payBills = (date: Day) =>
    timeline.plan(date, async (context) => {
      const bills = await billsDueBy(demo, addDays(date, WEEK - 1));
      const halfPaid = date === lastRun && bills.find((bill) => bill.category === 'rent');

      for (const bill of bills) {
        const amount = bill === halfPaid ? Math.ceil(bill.outstanding / 2) : bill.outstanding;
        await dispatcher.dispatch(RecordPayment, { bill_id: bill.id, date, amount }, context);
      }
      return [];
    });

  for (let day = lastRun; day > addDays(billingStart, -WEEK); day = addDays(day, -WEEK)) {
    payBills(day);
  }
}

export const order = 40;
