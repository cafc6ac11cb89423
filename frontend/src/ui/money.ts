import { formatDollars, sumOf, toCents, toDollars } from '../../../common/money';

/** Formats a balance. Credit is spelt out, since a minus sign is easily missed. */
export function formatBalance(dollars: number): string {
  return dollars < 0 ? `${formatDollars(-dollars)} credit` : formatDollars(dollars);
}

/** Adds up one field of dollars, in cents so that no rounding error builds up. */
export function totalOf<Field extends string>(
  rows: Record<NoInfer<Field>, number>[],
  field: Field,
): number {
  return toDollars(sumOf(rows, (row) => toCents(row[field])));
}

const SHORT_DOLLARS = new Intl.NumberFormat('en-SG', {
  style: 'currency',
  currency: 'SGD',
  notation: 'compact',
  minimumFractionDigits: 0,
  maximumFractionDigits: 1,
});

/** `$12.5K` */
export const shortDollars = (dollars: number) => SHORT_DOLLARS.format(dollars);

/** The hint of a reason that is printed on a tenant's papers. */
export const TENANT_READS_THIS = 'The tenant can read this on their statement';
