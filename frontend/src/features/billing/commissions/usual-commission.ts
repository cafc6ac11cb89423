import { monthsIn } from '../../../../../common/calendar';
import { toCents, toDollars } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';
import { payableRentOn } from '../../portfolio/lease-terms/rent';

type Terms = Pick<Tenancy, 'start_date' | 'end_date' | 'monthly_rent' | 'rent_changes'>;

/**
 * The custom in Singapore: half a month's rent for each year of the lease, at the rent that it
 * starts with. A rolling tenancy has no years to count.
 */
export function usualCommission({
  start_date,
  end_date,
  monthly_rent,
  rent_changes,
}: Terms): number | null {
  if (!end_date || !monthly_rent) return null;

  const rent = payableRentOn({ monthly_rent, rent_changes }, start_date);
  return toDollars(Math.round((toCents(rent) * monthsIn(start_date, end_date)) / 24));
}
