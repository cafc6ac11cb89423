import { dayInSingapore } from '#common/calendar';
import { MAX_MONTHS_BILLED } from '#common/far-dates';
import { shiftMonth } from '#common/months';
import { anyOf, type Db } from '#platform/storage';
import type { RentRunFields, SkippedContract } from '../records/rent-run.js';
import { displayNamesOf } from './names.js';
import { contractIdPages, STAGES } from './plan.js';

/**
 * The list is stored in one event. Once these contracts are corrected, the next run lists the rest.
 */
const MAX_LISTED = 1000;

/** The tenancies and leases that have too many months for a run to bill. */
export async function findSkippedContracts(
  db: Db,
  { month, tenancy_id }: RentRunFields,
): Promise<SkippedContract[]> {
  const today = dayInSingapore();
  const oldEnough = { month: shiftMonth(month, -MAX_MONTHS_BILLED), tenancy_id };
  const found: SkippedContract[] = [];

  for (const { table, due } of STAGES) {
    for (const ids of await contractIdPages(db, table, oldEnough)) {
      const { overLimit } = await due(db, { month, today, ids });
      const rows = await db
        .selectFrom(table)
        .select(['id', 'resource', 'display_id as reference', 'property_id'])
        .where('id', '=', anyOf([...overLimit.keys()]))
        .orderBy('number')
        .execute();
      const names = await displayNamesOf(
        db,
        rows.flatMap((row) => [row.id, row.property_id]),
      );

      for (const { property_id, ...row } of rows) {
        const place = names.get(row.id) ?? names.get(property_id) ?? '';
        found.push({ ...row, place, months: overLimit.get(row.id) ?? 0 });
      }
    }
  }
  return found.slice(0, MAX_LISTED);
}

export function skippedWarnings(contracts: SkippedContract[]): string[] {
  return contracts.map(
    ({ reference, place, months }) =>
      `${reference} (${place}) is not billed, since it would get ${months} months at once. Check its dates, or set Bill from`,
  );
}
