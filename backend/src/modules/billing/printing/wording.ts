import { formatPeriod } from '../../../../../common/calendar.js';
import { formatDollars } from '../../../../../common/money.js';
import type { PropertySummary } from '../../portfolio/index.js';
import type { TenantAccountView } from '../accounts/tenant-accounts.js';

/** With a true minus sign, and never `−$0.00`. */
export const money = (dollars: number) =>
  (dollars < 0 ? '−' : '') + formatDollars(Math.abs(dollars));

export const joined = (separator: string, ...parts: (string | null | undefined)[]) =>
  parts.filter(Boolean).join(separator);

/** From the first tenancy's start to the last one's end. */
export const stayOf = ({ start_date, end_date }: TenantAccountView) =>
  start_date && formatPeriod({ start_date, end_date });

export function addressOf(property: PropertySummary): string {
  const { property_block_number: block, property_postal_code: postalCode } = property;
  const door = joined('-', property.property_floor_number, property.property_unit_number);

  return joined(
    ', ',
    joined(' ', block && `Block ${block}`, property.property_street_address),
    door && `#${door.replace(/^#/, '')}`,
    postalCode && `Singapore ${postalCode}`,
  );
}
