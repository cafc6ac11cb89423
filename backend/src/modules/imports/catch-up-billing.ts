import type { Day } from '#common/calendar';
import { MAX_MONTHS_BILLED } from '#common/far-dates';
import { formatCents, sumOf, type Cents } from '#common/money';
import { monthOf } from '#common/months';
import { counted } from '#common/terms';
import type { UnitOfWork } from '#platform/eventing';
import { rentByMonth, type RentTerms } from '#modules/billing';
import { tenancyRecord } from '#modules/leasing';
import { propertyLeaseRecord } from '#modules/portfolio';

/** What this month's rent run would bill for a new tenancy or lease, besides this month's rent. */
export interface CatchUpBilling {
  pastMonths: number;
  deposit: Cents;
  isSkipped?: boolean;
}

function catchUpBillingOf(terms: RentTerms, deposit: Cents, today: Day): CatchUpBilling[] {
  const months = rentByMonth(terms, monthOf(today));
  if (months.length > MAX_MONTHS_BILLED) return [{ pastMonths: 0, deposit: 0, isSkipped: true }];

  const pastMonths = months.filter(({ month }) => month < monthOf(today)).length;
  return months.length > 0 ? [{ pastMonths, deposit }] : [];
}

/** One entry for each billable tenancy or lease that the imported rows have created. */
export function catchUpBillingIn(work: UnitOfWork): CatchUpBilling[] {
  return [
    ...work.changedOf(tenancyRecord).flatMap(({ state }) => {
      const deposit = state.deposit_paid_date ? 0 : state.security_deposit;
      return catchUpBillingOf(state, deposit ?? 0, work.today);
    }),
    ...work.changedOf(propertyLeaseRecord).flatMap(({ state }) => {
      const isDepositPaid = state.deposit_paid_date ?? (state.bill_from ?? '') > state.start_date;
      return catchUpBillingOf(state, isDepositPaid ? 0 : (state.security_deposit ?? 0), work.today);
    }),
  ];
}

export function catchUpWarnings(catchUps: CatchUpBilling[]): string[] {
  const months = sumOf(catchUps, ({ pastMonths }) => pastMonths);
  const deposits = catchUps.filter(({ deposit }) => deposit > 0);
  const total = formatCents(sumOf(deposits, ({ deposit }) => deposit));
  const skipped = catchUps.filter(({ isSkipped }) => isSkipped).length;

  return [
    months > 0 &&
      `The next rent run would bill ${counted(months, 'past month')} of rent. Where that was billed before, give Bill from`,
    deposits.length > 0 &&
      `The next rent run would bill ${counted(deposits.length, 'deposit')}, ${total} in all. Where that was paid before, give Deposit paid date`,
    skipped > 0 &&
      `The next rent run would pass over ${counted(skipped, 'row')} with more than ${MAX_MONTHS_BILLED} months to bill. Check the start dates, or give Bill from`,
  ].filter((warning) => warning !== false);
}
