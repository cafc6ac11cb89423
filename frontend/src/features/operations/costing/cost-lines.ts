import { toCents, toDollars } from '../../../../../common/money';

/** A cost, less the shares of it that others pay. */
export function costLines(cost: number, tenant: number, landlord: number): [string, number][] {
  return [
    ['Cost', cost],
    ['The tenant pays', tenant],
    ['The landlord pays', landlord],
    ['You bear', toDollars(toCents(cost) - toCents(tenant) - toCents(landlord))],
  ];
}
