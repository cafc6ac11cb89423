import { earlier, later, type Day } from '../../../../common/calendar.js';
import { MAX_MONTHS_BILLED } from '../../../../common/far-dates.js';
import { formatCents, sumOf, type Cents } from '../../../../common/money.js';
import { lastDayOf, monthOf, monthParts } from '../../../../common/months.js';
import { counted } from '../../../../common/terms.js';
import type { Work } from '../../platform/index.js';
import { tenancyRecord, type Tenancy } from '../leasing/index.js';
import { propertyLeaseRecord } from '../portfolio/index.js';

/** What a run for this month would bill of one new tenancy or lease, besides this month's rent. */
export interface Backlog {
  pastMonths: number;
  deposit: Cents;
  isPassedOver?: boolean;
}

type Terms = Pick<Tenancy, 'start_date' | 'end_date' | 'bill_from' | 'monthly_rent'>;

function backlogOf(terms: Terms, deposit: Cents, today: Day): Backlog[] {
  const { start_date, end_date, bill_from, monthly_rent } = terms;
  if (end_date == null || monthly_rent == null) return [];

  const first = later(start_date, bill_from ?? start_date);
  const months = monthParts(first, earlier(end_date, lastDayOf(monthOf(today))));
  if (months.length > MAX_MONTHS_BILLED) return [{ pastMonths: 0, deposit: 0, isPassedOver: true }];

  const pastMonths = months.filter(({ month }) => month < monthOf(today)).length;
  return months.length > 0 ? [{ pastMonths, deposit }] : [];
}

/** Of the tenancies and leases that some rows have made. */
export function backlogsIn(work: Work): Backlog[] {
  return [
    ...work.changedOf(tenancyRecord).flatMap(({ state }) => {
      const deposit = state.deposit_paid_date ? 0 : state.security_deposit;
      return backlogOf(state, deposit ?? 0, work.today);
    }),
    ...work.changedOf(propertyLeaseRecord).flatMap(({ state }) => {
      const isLodged = state.bill_from && state.bill_from > state.start_date;
      return backlogOf(state, isLodged ? 0 : (state.security_deposit ?? 0), work.today);
    }),
  ];
}

export function warningsOfBacklogs(backlogs: Backlog[], areTenancies: boolean): string[] {
  const months = sumOf(backlogs, ({ pastMonths }) => pastMonths);
  const deposits = backlogs.filter(({ deposit }) => deposit > 0);
  const total = formatCents(sumOf(deposits, ({ deposit }) => deposit));
  const passedOver = backlogs.filter(({ isPassedOver }) => isPassedOver).length;
  const depositField = areTenancies ? 'Deposit paid date' : 'Bill from';

  return [
    months > 0 &&
      `The next rent run would bill ${counted(months, 'past month')} of rent. Where that was billed before, give Bill from`,
    deposits.length > 0 &&
      `The next rent run would bill ${counted(deposits.length, 'deposit')}, ${total} in all. Where that was paid before, give ${depositField}`,
    passedOver > 0 &&
      `The next rent run would pass over ${counted(passedOver, 'row')} with more than ${MAX_MONTHS_BILLED} months to bill. Check the start dates, or give Bill from`,
  ].filter((warning) => warning !== false);
}
