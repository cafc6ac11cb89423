import { monthsIn } from '../../../../../common/calendar';
import { toCents, toDollars } from '../../../../../common/money';
import type { Tenancy } from '../../../api/generated/types';

type Terms = Pick<Tenancy, 'start_date' | 'end_date' | 'monthly_rent'>;

/** The custom in Singapore: half a month's rent for each year of the lease. */
export function usualCommission({ start_date, end_date, monthly_rent }: Terms): number | null {
  if (!end_date || !monthly_rent) return null;

  return toDollars(Math.round((toCents(monthly_rent) * monthsIn(start_date, end_date)) / 24));
}
