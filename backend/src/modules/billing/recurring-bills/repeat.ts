import { COMPANY_ID, COST_CATEGORIES, MAX_DAYS_TO_PAY } from '#common/billing';
import { daysBetween, type Day } from '#common/calendar';
import { firstDayOf, monthOf, shiftMonth } from '#common/months';
import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { CalendarDay, displayIdOf, Text } from '#platform/records';
import { codeOf } from '#modules/journal';
import { billRecord, DEBIT_ACCOUNTS, describeBill, type Bill } from '../records/bill.js';
import { loadUnvoided } from '../records/posting.js';
import { isEnteredByHand } from './duplicates.js';
import { linkBill } from './raise.js';
import { recurringBillRecord, skipUntil } from './recurring-bill.js';
import { recurringBills } from './resource.js';
import { validateTerms } from './rules.js';

@Requires('post')
export class RepeatBill {
  id!: string;

  @Text('Description', { description: "The bill's, unless given" }) description?: string | null;

  @CalendarDay('First date', {
    description: "No bill is raised before it. Each has the original's day of the month",
  })
  first_date?: Day | null;

  @CalendarDay('Last date') last_date?: Day | null;
}

/** An account that only follows from the category is left out, so that a new category changes it. */
function classificationOf({ property_id, category, account }: Bill) {
  const code = account && codeOf(account);
  if (property_id === COMPANY_ID) return { overhead: true, account: code };

  return {
    property_id,
    overhead: false,
    category: COST_CATEGORIES.find((one) => one === category),
    ...(code !== DEBIT_ACCOUNTS[category] && { account: code }),
  };
}

export const repeatBillAction = action(
  RepeatBill,
  async (work, { id, description, first_date: from, last_date }) => {
    const bill = await loadUnvoided(work, billRecord, id);
    const { date, due_date, amount, payee_id, recurring_bill_id } = bill.state;
    if (recurring_bill_id) throw new Conflict(`${displayIdOf(bill)} already repeats`);
    if (!isEnteredByHand(bill.state)) {
      throw new Conflict('Only a bill that was entered by hand can be repeated');
    }
    if (bill.state.renovation_id) throw new Conflict("A renovation's bill cannot be repeated");

    // A utilities bill can count in another month than that of its date, and neither is billed again.
    const terms = { first_date: date, bills_from: firstDayOf(shiftMonth(monthOf(date), 1)) };
    const { bills_from } = skipUntil(terms, from ?? date);
    if (last_date && last_date < bills_from) {
      throw new InvalidInput({ last_date: 'Last date cannot be before the next bill' });
    }

    const schedule = await work.create(recurringBillRecord, {
      type: 'RecurringBillCreated',
      data: {
        ...classificationOf(bill.state),
        ...(payee_id && { payee_id }),
        ...(last_date && { last_date }),
        description: description ?? describeBill(bill.state),
        amount,
        first_date: date,
        bills_from,
        days_to_pay: Math.min(daysBetween(date, due_date), MAX_DAYS_TO_PAY),
        status: 'active',
      },
    });
    linkBill(work, id, schedule.id);
    await validateTerms(work, schedule);
    return schedule.id;
  },
  { answer: recurringBills, status: 201, preview: true },
);
