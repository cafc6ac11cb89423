import { firstDayOf, type Month } from '#common/months';
import type { CommandContext } from '#platform/eventing';
import { Database } from '#platform/storage';
import { CreditInvoice } from '#modules/billing';
import type { DemoContext } from '../../../demo/context.js';
import { CloseMonth } from './commands.js';

const LATE_CREDIT = { amount: 100, reason: 'There was no hot water for four days' };

/** The invoice is a paid one, for the whole month, of a tenant who stays on. */
async function creditRent({ app, dispatcher }: DemoContext, month: Month, context: CommandContext) {
  const invoice = await app
    .get(Database)
    .selectFrom('invoices')
    .innerJoin('tenancies', 'tenancies.id', 'invoices.tenancy_id')
    .select('invoices.id')
    .where('invoices.kind', '=', 'rent')
    .where('invoices.month', '=', month)
    .where('invoices.is_open', '=', false)
    .where('tenancies.start_date', '<=', firstDayOf(month))
    .orderBy('tenancies.end_date', 'desc')
    .orderBy('invoices.number')
    .executeTakeFirstOrThrow();
  return (await dispatcher.dispatch(CreditInvoice, LATE_CREDIT, context, invoice)).ids;
}

/** The latest closing is followed by a credit note on that month, which counts in the next. */
export default function planClosings(demo: DemoContext): void {
  const { timeline, dispatcher, closings } = demo;

  for (const { month, day } of closings.all) {
    timeline.plan(day, async (context) => {
      const administrator = await demo.asAdministrator(context);
      return (await dispatcher.dispatch(CloseMonth, {}, administrator, { month })).ids;
    });
  }
  timeline.plan(closings.latest.day, (context) => creditRent(demo, closings.latest.month, context));
}
