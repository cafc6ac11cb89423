import { sql } from 'kysely';
import type { Day } from '#common/calendar';

/* Shared by the rules about something that expires, so that all give the same notice. */

export const EXPIRY_NOTICE_DAYS = 60;

/** The latest expiry date that is notified today. */
export const expiryHorizon = (today: Day) => sql`${today}::date + ${sql.lit(EXPIRY_NOTICE_DAYS)}`;

/** Rises evenly from 25 on the first day of notice to `highest` on the day in `column`, and stays there. */
export const byNearness = (column: string, highest: number) => (today: Day) =>
  sql`greatest(25, ${sql.lit(highest)} - ${sql.lit(highest - 25)}
    * greatest(0, ${sql.ref(column)} - ${today}::date) / ${sql.lit(EXPIRY_NOTICE_DAYS)})`;

export const expiryMessage = (subject: string) => (due: string, isOverdue: boolean) =>
  `${subject} ${isOverdue ? 'expired' : 'expires'} on ${due}`;
