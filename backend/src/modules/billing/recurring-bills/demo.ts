import { addDays } from '#common/calendar';
import { monthOf, monthParts } from '#common/months';
import { commandOf } from '#platform/define';
import type { DemoContext } from '../../../demo/context.js';
import { EnterBill } from '../index.js';
import { RaiseDueBills } from './raise.js';
import { recurringBills } from './resource.js';

/** Each row has the payee's trade, then the account, description, amount and day of the month. */
const RECURRING = [
  ['Workspace', 'office', 'Office rent', 1500, '02'],
  ['Software', 'software', 'Email, telephones and accounting', 189, '08'],
  ['Payroll', 'salaries', 'Salaries and CPF', 14_500, '25'],
] as const;

/** The company's overheads: three that recur, and advertising, which differs from month to month. */
export default function planOverheads(demo: DemoContext): void {
  const { timeline, dispatcher, random, billingStart, today } = demo;
  const setUpOn = addDays(billingStart, -5);
  const months = monthParts(billingStart, today).map(({ month }) => month);

  for (const [trade, account, description, amount, date] of RECURRING) {
    const payee = demo.addVendor(trade, setUpOn);
    const terms = { overhead: true, account, description, amount };
    const schedule = timeline.on(setUpOn, commandOf(recurringBills, 'create'), () => {
      return { ...terms, payee_id: payee.id, first_date: `${monthOf(billingStart)}-${date}` };
    });

    for (const month of months) {
      timeline.plan(`${month}-${date}`, async (context) => {
        const scheduler = { ...context, actor: null };
        return (await dispatcher.dispatch(RaiseDueBills, {}, scheduler, { id: schedule.id })).ids;
      });
    }
  }

  const agency = demo.addVendor('Advertising', setUpOn);
  const advertising = { overhead: true, account: 'marketing', description: 'Room listings' };
  for (const month of months) {
    const bill = { ...advertising, date: `${month}-18`, amount: random.between(38, 72) * 10 };
    timeline.on(bill.date, EnterBill, () => ({ ...bill, payee_id: agency.id }));
  }
}
