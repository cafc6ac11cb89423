import type { Day } from '../../../../../common/calendar';
import { toCents, toDollars } from '../../../../../common/money';
import { rentOn } from '../../../../../common/rent-periods';
import { stampDuty } from '../../../../../common/singapore/leases';
import type { RentChange } from '../../../api/generated/types';

/** The rent of a lease or a tenancy over time. `monthly_rent` holds until its first change. */
export interface ChangingRent {
  monthly_rent: number;
  rent_changes: RentChange[];
}

/** The rent on a day or, if that day is rent-free, the last one that was payable before it. */
export function payableRentOn({ monthly_rent, rent_changes }: ChangingRent, day: Day): number {
  const payable = rent_changes.filter((change) => change.monthly_rent > 0);
  return rentOn({ monthly_rent, rent_changes: payable }, day);
}

export function stampDutyOf({ monthly_rent, rent_changes }: ChangingRent, start: Day, end: Day) {
  const changes = rent_changes.map((one) => ({ ...one, monthly_rent: toCents(one.monthly_rent) }));
  return toDollars(stampDuty(toCents(monthly_rent), start, end, changes));
}
