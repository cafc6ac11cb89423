import { COST_CATEGORIES, MAX_DAYS_TO_PAY, RECURRING_BILL_STATUSES } from '#common/billing';
import { later, type Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { firstDayOf, monthOf, shiftMonth } from '#common/months';
import { dateInMonth } from '#common/recurrence';
import { defineRecord, type RowOf } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Flag,
  Integer,
  Money,
  Reference,
  Status,
  Text,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { AccountCode } from '#modules/journal';
import { contactRecord } from '#modules/people';
import { PropertyReference } from '#modules/portfolio';

export class RecurringBillFields {
  @Text('Description', { required: true }) description!: string;
  @Money('Amount', { required: true, positive: true }) amount!: Cents;
  @PropertyReference({ required: false, fixed: true }) property_id?: string | null;

  @Flag('Overhead', { fixed: true, description: "It is the company's own, and has no property" })
  overhead?: boolean | null;

  @Choice('Category', COST_CATEGORIES) category?: OneOf<typeof COST_CATEGORIES> | null;
  @AccountCode('Account') account?: string | null;

  @Reference('Payee', contactRecord, { description: 'A contact of any type' })
  payee_id?: string | null;

  @CalendarDay('First date', { required: true, description: 'Each bill has this day of its month' })
  first_date!: Day;

  @CalendarDay('Last date') last_date?: Day | null;

  @Integer('Days to pay', { max: MAX_DAYS_TO_PAY, description: '14, unless given' })
  days_to_pay?: number | null;

  @Status(RECURRING_BILL_STATUSES) status!: OneOf<typeof RECURRING_BILL_STATUSES>;

  @CalendarDay('Bills from', { readOnly: true, description: 'No earlier month is billed' })
  bills_from?: Day | null;
}

export type RecurringBill = RecurringBillFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    recurring_bills: RowOf<RecurringBillFields>;
  }
}

/** Passes over the dates before `day`. It names a whole month, so a later change of day loses none. */
export function skipUntil(
  { first_date, bills_from }: Pick<RecurringBill, 'first_date' | 'bills_from'>,
  day: Day,
): { bills_from: Day } {
  const hasPassed = dateInMonth(first_date, monthOf(day)) < day;
  const start = firstDayOf(shiftMonth(monthOf(day), hasPassed ? 1 : 0));
  return { bills_from: later(start, bills_from ?? start) };
}

/** The terms of a monthly bill. Each of its bills names it, so its own history stays short. */
export const recurringBillRecord = defineRecord({
  name: 'recurring-bill',
  table: 'recurring_bills',
  displayPrefix: 'RB',
  fields: RecurringBillFields,
  deletable: true,
  label: (terms) => terms.description,
  searchable: (terms) => [terms.description, terms.category, terms.account],
  wording: { withDisplayId: true },
  workflow: {
    initial: 'active',
    lockedIn: ['ended'],
    transitions: {
      pause: { from: ['active'], to: 'paused', event: 'RecurringBillPaused', permission: 'post' },
      resume: {
        from: ['paused', 'ended'],
        to: 'active',
        event: 'RecurringBillResumed',
        permission: 'post',
        decide: ({ today }, { state }) => skipUntil(state, today),
      },
      end: {
        from: ['active', 'paused'],
        to: 'ended',
        event: 'RecurringBillEnded',
        permission: 'post',
      },
    },
  },
});
