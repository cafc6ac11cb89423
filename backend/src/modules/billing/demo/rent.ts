import { addDays, addMonths, later, type Day } from '#common/calendar';
import { sumOf, toCents, toDollars } from '#common/money';
import { monthOf, monthParts, shiftMonth, type Month } from '#common/months';
import { Database } from '#platform/storage';
import type { DemoContext, PlannedTenancy } from '../../../demo/context.js';
import { readOpenDebts, RecordReceipt, RentRunner } from '../index.js';

/** Tenants pay all that falls due within this many days. */
const PAY_AHEAD_DAYS = 4;

/** Each month is billed in advance, and once more for those who have booked since. */
export function planRentRuns({ timeline, app, billingStart, today }: DemoContext): void {
  const run = (day: Day, month: Month) =>
    timeline.plan(day, async (context) => {
      await app.get(RentRunner).run({ month }, context);
      return [];
    });

  for (const { month } of monthParts(billingStart, today)) {
    run(`${shiftMonth(month, -1)}-26`, month);
    run(`${month}-11`, month);
  }
  // Next month is left for the visitor to run.
  run(`${monthOf(today)}-26`, monthOf(today));
}

export function openDebtsOf({ app }: DemoContext, { tenancy }: PlannedTenancy) {
  return readOpenDebts(app.get(Database), tenancy.id);
}

/** The amount due depends on earlier steps, so the step reads it from the books when it runs. */
function pay(
  demo: DemoContext,
  planned: PlannedTenancy,
  date: Day,
  payment_method: string,
  share = 1,
) {
  if (planned.stopsPayingOn && date >= planned.stopsPayingOn) return;

  demo.timeline.plan(date, async (context) => {
    const debts = await openDebtsOf(demo, planned);
    const due = debts.filter((debt) => debt.due_date <= addDays(date, PAY_AHEAD_DAYS));
    const owed = toDollars(sumOf(due, (debt) => toCents(debt.outstanding)));
    if (owed === 0) return [];

    const amount = share === 1 ? owed : Math.ceil(owed * share);
    const receipt = { tenancy_id: planned.tenancy.id, date, amount, payment_method };
    return (await demo.dispatcher.dispatch(RecordReceipt, receipt, context)).ids;
  });
}

/** Most rent comes on time, some late, and some in two parts. */
export function planReceipts(demo: DemoContext, planned: PlannedTenancy): void {
  const { random, billingStart } = demo;
  if (planned.end_date < billingStart) return;

  const method = random.percent(80) ? 'PayNow' : 'Bank Transfer';
  // The last utilities are billed after the move-out.
  const lastDay = planned.isContinued ? planned.end_date : addMonths(planned.end_date, 2);

  for (const { first: due } of monthParts(later(planned.start_date, billingStart), lastDay)) {
    if (random.percent(3)) {
      pay(demo, planned, due, method, 0.5);
      pay(demo, planned, addDays(due, random.between(12, 20)), method);
    } else {
      const delay = random.percent(10) ? random.between(3, 16) : -random.between(0, 2);
      pay(demo, planned, addDays(due, delay), method);
    }
  }
}
