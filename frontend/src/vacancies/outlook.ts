import { type Day, daysBetween, formatDay } from '../../../common/calendar';
import type { Vacancy } from '../api/records';
import { asCount } from '../shared/format';

const DAYS_COUNTED = 90;

function whyNeverFree({ bookings, leased_until }: Vacancy, today: Day) {
  if (bookings.some(({ end_date }) => end_date === null)) return 'Held, with no end date';
  if (!leased_until) return 'The property has no lease';
  return leased_until < today ? 'The lease has ended' : 'Booked until the lease ends';
}

/** What follows a room's occupancy: how long it has been empty, or when it can be let. */
export function outlookOf(room: Vacancy, today: Day): string {
  const { occupancy_status, days_vacant, free_from } = room;
  if (days_vacant && free_from) return `Empty for ${asCount(days_vacant, 'day')}`;
  if (occupancy_status === 'Vacant') return 'Empty from today';
  if (!free_from) return whyNeverFree(room, today);

  const days = daysBetween(today, free_from);
  return days <= DAYS_COUNTED
    ? `Free in ${asCount(days, 'day')}`
    : `Free on ${formatDay(free_from)}`;
}
