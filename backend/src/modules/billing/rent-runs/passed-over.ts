import { dayInSingapore } from '../../../../../common/calendar.js';
import { MAX_MONTHS_BILLED } from '../../../../../common/far-dates.js';
import { shiftMonth, type Month } from '../../../../../common/months.js';
import { anyOf, type Db } from '../../../platform/index.js';
import { namesOf } from './names.js';
import { begunBy, STAGES } from './plan.js';
import type { PassedOver } from './projection.js';

/** They are stored in one event. Once these are corrected, the next run names the rest. */
const MAX_NAMED = 1000;

/** The tenancies and leases that have too many months for a run to bill. */
export async function passedOverIn(db: Db, month: Month): Promise<PassedOver[]> {
  const today = dayInSingapore();
  const found: PassedOver[] = [];

  for (const { table, due } of STAGES) {
    for (const ids of await begunBy(db, table, shiftMonth(month, -MAX_MONTHS_BILLED))) {
      const { tooLong } = await due(db, { month, today, ids });
      const rows = await db
        .selectFrom(table)
        .select(['id', 'resource', 'display_id as reference', 'property_id'])
        .where('id', '=', anyOf([...tooLong.keys()]))
        .orderBy('number')
        .execute();
      const names = await namesOf(
        db,
        rows.flatMap((row) => [row.id, row.property_id]),
      );

      for (const { property_id, ...row } of rows) {
        const place = names.get(row.id) ?? names.get(property_id) ?? '';
        found.push({ ...row, place, months: tooLong.get(row.id) ?? 0 });
      }
    }
  }
  return found.slice(0, MAX_NAMED);
}

/** Also names them where every command's answer has its warnings. */
export function withWarnings<Answer extends { passed_over: PassedOver[] }>(answer: Answer): Answer {
  const warnings = answer.passed_over.map(
    ({ reference, place, months }) =>
      `${reference} (${place}) is not billed, since it would get ${months} months at once. Check its dates, or set Bill from`,
  );
  return warnings.length > 0 ? { ...answer, warnings } : answer;
}
