import { addDays, type Day } from '#common/calendar';
import { idsOf } from '#platform/records';
import type { CommandContext } from '#platform/eventing';
import { Database } from '#platform/storage';
import { payableOn } from '#modules/journal';
import type { DemoContext } from '../../../demo/context.js';
import { RecordPayment } from '../index.js';
import { ApprovePaymentBatch, CreatePaymentBatch, MarkPaymentBatchPaid } from './commands.js';

const WEEK = 7;

/** What falls due before the next run. */
function billsToPayOn({ app }: DemoContext, day: Day) {
  return app
    .get(Database)
    .selectFrom('bills')
    .select(['id', 'category', 'lease_id', payableOn('bills.id').as('outstanding')])
    .where('is_open', '=', true)
    .where('due_date', '<', addDays(day, WEEK))
    .orderBy('number')
    .execute();
}

async function createBatch(demo: DemoContext, context: CommandContext, date: Day, ids: string[]) {
  const batch = { date, bill_ids: ids };
  return (await demo.dispatcher.dispatch(CreatePaymentBatch, batch, context)).ids;
}

async function payInBatch(demo: DemoContext, context: CommandContext, date: Day, ids: string[]) {
  const [id] = await createBatch(demo, context, date, ids);
  const administrator = await demo.asAdministrator(context);
  await demo.dispatcher.dispatch(ApprovePaymentBatch, {}, administrator, { id });
  await demo.dispatcher.dispatch(MarkPaymentBatchPaid, {}, context, { id });
}

/**
 * A weekly run pays the landlords in a batch, and the other bills one by one. Last week's run paid one
 * landlord only half. This week's is late, so some bills are due, and its batch awaits approval.
 */
export default function planPayments(demo: DemoContext): void {
  const { timeline, dispatcher, billingStart, today } = demo;
  const lastRun = timeline.daysAgo(WEEK + 2);

  const payBills = (date: Day) =>
    timeline.plan(date, async (context) => {
      const bills = await billsToPayOn(demo, date);
      const halfPaid = date === lastRun && bills.find((bill) => bill.category === 'rent');
      const batched = bills.filter((bill) => bill.lease_id && bill !== halfPaid);
      if (batched.length > 0) await payInBatch(demo, context, date, idsOf(batched));

      for (const bill of bills.filter((one) => !batched.includes(one))) {
        const amount = bill === halfPaid ? Math.ceil(bill.outstanding / 2) : bill.outstanding;
        await dispatcher.dispatch(RecordPayment, { bill_id: bill.id, date, amount }, context);
      }
      return [];
    });

  for (let day = lastRun; day > addDays(billingStart, -WEEK); day = addDays(day, -WEEK)) {
    payBills(day);
  }

  timeline.plan(timeline.daysAgo(1), async (context) => {
    const rents = (await billsToPayOn(demo, today)).filter((bill) => bill.lease_id);
    return createBatch(demo, context, addDays(today, 1), idsOf(rents));
  });
}

export const order = 40;
