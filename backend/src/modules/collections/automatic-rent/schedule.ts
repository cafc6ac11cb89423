import { addDays, later, type Day } from '#common/calendar';
import type { Month } from '#common/months';
import { firstRunFrom, lastRunUntil, type ScheduledRun } from '#common/rent-run-schedule';
import type { Db } from '#platform/storage';

/** Undefined while automatic runs are off. */
async function readSchedule(db: Db) {
  const settings = await db
    .selectFrom('settings')
    .select(['rent_run_day as day', 'rent_run_since as since'])
    .executeTakeFirst();
  const { day, since } = settings ?? {};
  if (!day || !since) return undefined;

  const runs = await db
    .selectFrom('rent_runs')
    .select(['month', 'finished', 'voided_on'])
    .where('automatic', '=', true)
    .orderBy('month')
    .execute();
  return { day, since, runs, hasRun: (month: Month) => runs.some((run) => run.month === month) };
}

/**
 * The months whose runs were cut off, and the one that is due. After a long downtime only the latest
 * is due, since a run bills every earlier month too.
 */
export async function monthsToRun(db: Db, today: Day): Promise<Month[]> {
  const schedule = await readSchedule(db);
  if (!schedule) return [];

  const { day, since, runs, hasRun } = schedule;
  const cutOff = runs.filter((run) => !run.finished && !run.voided_on).map((run) => run.month);
  const { date, month } = lastRunUntil(today, day);
  return date >= since && !hasRun(month) ? [...cutOff, month] : cutOff;
}

export async function nextRun(db: Db, today: Day): Promise<ScheduledRun | undefined> {
  const schedule = await readSchedule(db);
  if (!schedule) return undefined;

  const { day, since, hasRun } = schedule;
  const run = firstRunFrom(later(since, lastRunUntil(today, day).date), day);
  return hasRun(run.month) ? firstRunFrom(addDays(run.date, 1), day) : run;
}
