import { shiftMonth } from '#common/months';
import { write } from './writes.js';

/* Writes that leave work for later days. `dates` and `months` are what must have been made in the end. */

/** Visits are made 14 days ahead, so the first of these is made on the next day. */
export const VISIT_DAYS = [15, 22, 29];
export const REMINDER_DAYS = [1, 3];
export const LONGEST_SCHEDULE_DAYS = 40;

export const scheduleService = ({ property_id }, clock) =>
  write('service', (title) => {
    const dates = VISIT_DAYS.map((days) => clock.inDays(days));
    const weekly = { every: 1, unit: 'week', first_date: dates[0], last_date: dates.at(-1) };
    const body = { ...weekly, title, property_id, category: 'cleaning' };
    return { dates, request: ['POST', 'services', body] };
  });

export const scheduleBill = (_, clock) =>
  write('recurring bill', (description) => {
    const period = { first_date: clock.inDays(1), last_date: clock.inDays(LONGEST_SCHEDULE_DAYS) };
    const month = period.first_date.slice(0, 7);
    const body = { ...period, description, overhead: true, account: 'office', amount: 80 };
    return { months: [month, shiftMonth(month, 1)], request: ['POST', 'recurring-bills', body] };
  });

export const turnOnReminders = () =>
  write('settings', () => ({
    request: ['PUT', 'settings', { reminder_days_after: String(REMINDER_DAYS) }],
  }));

/** An invoice that is due at once, and is never paid. */
export const charge = ({ id }, clock) =>
  write('charge', (description) => {
    const [date, lines] = [clock.inDays(0), [{ description, amount: 50 }]];
    return {
      target: id,
      dates: REMINDER_DAYS.map((days) => clock.inDays(days)),
      request: ['POST', 'invoices', { tenancy_id: id, date, due_date: date, lines }],
    };
  });
