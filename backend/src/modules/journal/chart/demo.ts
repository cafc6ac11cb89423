import type { Account } from '#common/billing';
import { addDays } from '#common/calendar';
import { commandOf } from '#platform/define';
import type { DemoContext } from '../../../demo/context.js';
import { addedAccounts } from './added-accounts.js';
import { SetXeroCode } from './xero-code.js';

const XERO_CODES: Record<Account, string> = {
  bank: '090',
  receivable: '610',
  deposits_lodged: '620',
  due_from_landlords: '625',
  payable: '800',
  deposits: '810',
  booking_fees_held: '815',
  opening_equity: '960',
  owner_funds: '970',
  rent_income: '200',
  utilities_income: '210',
  deduction_income: '220',
  other_income: '260',
  interest_income: '270',
  rent_cost: '310',
  utilities_cost: '320',
  repair_cost: '330',
  service_cost: '340',
  commission_cost: '350',
  other_cost: '390',
  bad_debt: '395',
  bank_charges: '404',
  salaries: '477',
  office: '469',
  marketing: '400',
  furniture: '360',
  renovation: '370',
  stamp_duty: '380',
};

const SOFTWARE = { code: 'software', name: 'Software', type: 'cost', xero_code: '485' };

/** Every account has a Xero code, and one account has been added. */
export default function planChart(demo: DemoContext): void {
  const { timeline, dispatcher, billingStart } = demo;

  timeline.plan(addDays(billingStart, -10), async (staff) => {
    const context = await demo.asAdministrator(staff);
    for (const [code, xero_code] of Object.entries(XERO_CODES)) {
      await dispatcher.dispatch(SetXeroCode, { xero_code }, context, { code });
    }
    return (await dispatcher.dispatch(commandOf(addedAccounts, 'create'), SOFTWARE, context)).ids;
  });
}
