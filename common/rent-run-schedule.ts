import type { Day } from './calendar.js';
import { daysIn, monthOf, shiftMonth, type Month } from './months.js';

/** An automatic rent run, which bills the month after that of its date. */
export interface ScheduledRun {
  date: Day;
  month: Month;
}

/** The run that takes place in a month. A shorter month has it on its last day. */
function runIn(month: Month, dayOfMonth: number): ScheduledRun {
  const day = String(Math.min(dayOfMonth, daysIn(month))).padStart(2, '0');
  return { date: `${month}-${day}`, month: shiftMonth(month, 1) };
}

export function firstRunFrom(day: Day, dayOfMonth: number): ScheduledRun {
  const run = runIn(monthOf(day), dayOfMonth);
  return run.date >= day ? run : runIn(run.month, dayOfMonth);
}

export function lastRunUntil(day: Day, dayOfMonth: number): ScheduledRun {
  const run = runIn(monthOf(day), dayOfMonth);
  return run.date <= day ? run : runIn(shiftMonth(monthOf(day), -1), dayOfMonth);
}
