import { sql } from 'kysely';
import { toDollars } from '#common/money';
import type { Db } from '#platform/storage';
import type { BillDetails } from '../records/bill.js';

const MAX_NAMED = 3;

/**
 * The display ids of the latest bills, void ones aside, with the same payee, amount and reference.
 * Without a reference there are none, since many bills are for the same amount each month.
 */
export async function findDuplicates(
  db: Db,
  { payee_id, amount, reference }: Pick<BillDetails, 'payee_id' | 'amount' | 'reference'>,
): Promise<string[]> {
  if (!reference) return [];

  const bills = await db
    .selectFrom('bills')
    .select('display_id')
    .where(sql<boolean>`lower(reference) = lower(${reference})`)
    .where('amount', '=', toDollars(amount))
    .where(sql<boolean>`payee_id is not distinct from ${payee_id ?? null}`)
    .where('voided_on', 'is', null)
    .orderBy('number', 'desc')
    .limit(MAX_NAMED)
    .execute();
  return bills.map((bill) => bill.display_id).reverse();
}

export const describeDuplicates = (displayIds: string[]) =>
  `This may be a duplicate of ${new Intl.ListFormat('en-SG').format(displayIds)}: the payee, amount and reference are the same`;
