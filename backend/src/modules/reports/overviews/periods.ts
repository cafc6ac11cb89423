import { sql } from 'kysely';
import { shiftMonth, type Month } from '#common/months';

export const MONTHS_SHOWN = 12;

/** A table `periods`, whose column `period` has the twelve months up to `last`. */
export function yearEnding(last: Month) {
  const months = Array.from({ length: MONTHS_SHOWN }, (_, back) => shiftMonth(last, -back));
  return sql`unnest(${months}::text[]) as periods (period)`;
}
