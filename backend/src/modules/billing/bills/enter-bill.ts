import { COMPANY_ID } from '#common/billing';
import type { Day } from '#common/calendar';
import { monthOf } from '#common/months';
import { action } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { CalendarDay, Flag, givenValues } from '#platform/records';
import { AccountCode, codeOf, findAccount } from '#modules/journal';
import { propertyWithRenovation, RenovationReference } from '#modules/leasing';
import { PropertyReference } from '#modules/portfolio';
import { enterBill } from '../payables/bills.js';
import { BillDetails } from '../records/bill.js';
import { documentDates } from '../records/posting.js';
import { classifyBill, CostCategory } from './classification.js';
import { describeDuplicates, findDuplicates } from './duplicates.js';
import { checkFitsRenovation } from './renovation.js';

function checkPeriod({ period_start, period_end }: BillDetails): void {
  if (period_start && !period_end) throw new InvalidInput({ period_end: 'Period end is required' });
  if (period_end && !period_start) {
    throw new InvalidInput({ period_start: 'Period start is required' });
  }
  if (period_start && period_end && period_end < period_start) {
    throw new InvalidInput({ period_end: 'Period end cannot be before period start' });
  }
}

@Requires('post')
export class EnterBill extends BillDetails {
  @PropertyReference({ unless: ['overhead', 'renovation_id'] }) property_id?: string | null;

  @Flag('Overhead', { description: "The bill is the company's own, and has no property" })
  overhead?: boolean | null;

  @CostCategory() category?: string | null;
  @AccountCode('Account') account?: string | null;

  @CalendarDay('Due date', { description: '14 days after its date, unless given' })
  due_date?: Day | null;

  @RenovationReference({ description: 'Gives the property and the account, unless they are given' })
  renovation_id?: string | null;
}

export const enterBillAction = action(EnterBill, async (work, command) => {
  const { date, period_end, renovation_id } = command;
  checkPeriod(command);
  const { property_id, category, account } = await classifyBill(work, {
    overhead: command.overhead,
    property_id: await propertyWithRenovation(work, command),
    category: command.category,
    account: command.account ?? (renovation_id && !command.category ? 'renovation' : null),
  });

  const isUtilities = category === 'utilities';
  if (isUtilities && !period_end && property_id !== COMPANY_ID) {
    work.warn('Without a period, this bill cannot be recharged');
  }

  const duplicates = await findDuplicates(work.db, command);
  if (duplicates.length > 0) work.warn(describeDuplicates(duplicates));

  // A bill without a description is named after its category, and "Other" would say nothing.
  const needsName = category === 'other' && account && account !== 'other_cost';
  const bill = await enterBill(work, {
    ...(needsName && { description: (await findAccount(work, codeOf(account)))?.name }),
    ...givenValues(BillDetails, command),
    ...documentDates(date, command.due_date),
    ...(isUtilities && period_end && { month: monthOf(period_end) }),
    property_id,
    category,
    account,
    ...(renovation_id && { renovation_id }),
  });
  await checkFitsRenovation(work, bill.state);
  return bill.id;
});
