import { formatDollars } from '#common/money';
import type { PropertySummary } from '#modules/portfolio';

/** With a true minus sign, and never `−$0.00`. */
export const formatMoney = (dollars: number) =>
  (dollars < 0 ? '−' : '') + formatDollars(Math.abs(dollars));

export const joinPresent = (separator: string, ...parts: (string | null | undefined)[]) =>
  parts.filter(Boolean).join(separator);

type Address = Partial<Omit<PropertySummary, 'id' | 'property_id'>>;

export function formatAddress(property: Address): string {
  const { property_block_number: block, property_postal_code: postalCode } = property;
  const door = joinPresent('-', property.property_floor_number, property.property_unit_number);

  return joinPresent(
    ', ',
    joinPresent(' ', block && `Block ${block}`, property.property_street_address),
    door && `#${door.replace(/^#/, '')}`,
    postalCode && `Singapore ${postalCode}`,
  );
}
