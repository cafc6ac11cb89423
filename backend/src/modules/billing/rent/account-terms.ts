import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import type { Month } from '#common/months';
import type { ChargeFields } from '../records/charge.js';
import {
  lastBilledMonth,
  rentByMonth,
  type BilledRent,
  type MonthlyRent,
  type RentTerms,
} from './schedule.js';

/* What an account has agreed to and has been billed, whether read from the tables or the log. */

export interface TenancyToBill extends RentTerms {
  tenancy_id: string;
  number: number;
  property_id: string;
  /** The main tenant. */
  tenant_id: string | null;
  billed: BilledRent;
}

export interface ChargeToBill extends ChargeFields {
  id: string;
  /** A deleted charge owes nothing, but may have been billed. */
  isDeleted: boolean;
}

export interface AccountTerms {
  /** Those that are booked, oldest first. */
  tenancies: TenancyToBill[];
  charges: ChargeToBill[];
  /** What invoices cover of each instalment of a charge, by its key. */
  covered: ReadonlyMap<string, Cents>;
}

export interface AccountPeriod {
  tenancy: TenancyToBill;
  rent: MonthlyRent;
}

/** The periods of all the account's tenancies, in order. */
export function periodsOf({ tenancies }: AccountTerms, through: Month): AccountPeriod[] {
  return tenancies.flatMap((tenancy) =>
    rentByMonth(tenancy, through).map((rent) => ({ tenancy, rent })),
  );
}

export const isBilled = ({ tenancy, rent }: AccountPeriod) => tenancy.billed.has(rent.month);

/** The last day of a rolling tenancy, or of one that awaits its terms. */
export const NO_END = '9999-12-31';

/** The last day that any of these tenancies bills. There is none if each is billed from after its end. */
export function lastDayToBill(tenancies: TenancyToBill[]): Day | undefined {
  return tenancies
    .map(({ bill_from, end_date }) => ({ bill_from, last: end_date ?? NO_END }))
    .findLast(({ bill_from, last }) => (bill_from ?? last) <= last)?.last;
}

export function lastBilledMonthOf({ tenancies }: AccountTerms): Month | undefined {
  return tenancies
    .flatMap(({ billed }) => lastBilledMonth(billed) ?? [])
    .sort()
    .at(-1);
}
