import { formatDollars, sumOf, toCents, toDollars } from '../../../../common/money';

/** What is owed. Credit is spelt out, since a minus sign is easily missed. */
export function asBalance(dollars: number): string {
  return dollars < 0 ? `${formatDollars(-dollars)} credit` : formatDollars(dollars);
}

export function totalOf<Field extends string>(
  rows: Record<NoInfer<Field>, number>[],
  field: Field,
): number {
  return toDollars(sumOf(rows, (row) => toCents(row[field])));
}
