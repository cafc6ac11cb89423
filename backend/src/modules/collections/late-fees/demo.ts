import { monthOf, shiftMonth } from '#common/months';
import { ChangeSettings } from '#modules/administration';
import type { DemoContext } from '../../../demo/context.js';
import { LateFeeRunner } from './runner.js';
import { WaiveLateFee } from './waive.js';

const RULE = { late_fee_amount: 50, late_fee_grace_days: 7 };

/** Last month's fees have been charged, and one of them waived. This month's are left for the visitor. */
export default function planLateFees(demo: DemoContext): void {
  const { timeline, app, dispatcher, today } = demo;
  const date = `${shiftMonth(monthOf(today), -1)}-10`;

  timeline.plan(date, async (context) => {
    await dispatcher.dispatch(ChangeSettings, RULE, await demo.asAdministrator(context));
    const { items } = await app.get(LateFeeRunner).run({ date }, context);

    const latest = items.at(-1);
    if (!latest || items.length < 2) return [];

    const waiver = { reason: 'Told us beforehand that their salary would be late' };
    const target = { id: latest.rent_invoice_id };
    return (await dispatcher.dispatch(WaiveLateFee, waiver, context, target)).ids;
  });
}
