import { addDays, type Day, formatDay } from '../../../../../common/calendar';
import type { Booking, RenovationPeriod, Vacancy } from '../../../api/generated/types';
import { pathTo } from '../../../ui/paths';

const HATCH = 'color-mix(in srgb, var(--red) 30%, var(--redSoft))';

export const BAR_STYLES = {
  Let: { bgcolor: 'var(--brand)', color: 'var(--onBrand)' },
  Reserved: {
    bgcolor: 'var(--orangeSoft)',
    color: 'var(--orange)',
    boxShadow: 'inset 0 0 0 1px var(--orange)',
  },
  Ended: { bgcolor: 'var(--brandSoft)', color: 'var(--brand)' },
  Empty: {
    background: `repeating-linear-gradient(135deg, ${HATCH} 0 2px, var(--redSoft) 0 7px)`,
  },
  Renovation: {
    bgcolor: 'var(--slateSoft)',
    color: 'var(--slate)',
  },
  Unavailable: { bgcolor: 'var(--greySoft)', color: 'var(--grey)' },
};

export interface Bar {
  kind: keyof typeof BAR_STYLES;
  /** `start` or `end` is null for an open-ended bar. */
  start: Day | null;
  end: Day | null;
  text?: string;
  /** The tooltip and accessible name, which say what the bar's position and colour show. */
  title: string;
  /** The page of the bar's record. */
  to?: string;
}

function barKindOf(
  room: Vacancy,
  { is_own, start_date, end_date, rolling }: Booking,
  today: Day,
): Bar['kind'] {
  // A Whole Unit's tenancy lets its rooms, but a room's does not let the Whole Unit.
  if (!is_own && !room.is_counted) return 'Unavailable';
  if (start_date > today) return 'Reserved';
  if (end_date === null) return rolling ? 'Let' : 'Reserved';
  return end_date < today ? 'Ended' : 'Let';
}

function bookingBar(room: Vacancy, booking: Booking, today: Day): Bar {
  const { start_date: start, end_date: end } = booking;
  const other = room.room_type === 'Whole Unit' ? 'Let by the room' : 'Let as a whole';
  const text = booking.is_own ? (booking.tenant_name ?? booking.tenancy_id) : other;
  const days = `${formatDay(start)} ${end ? `to ${formatDay(end)}` : 'onwards'}`;
  const title = `${text}, ${days}${booking.rolling ? ', rolling' : ''} (${booking.tenancy_id})`;

  const to = pathTo('tenancies', booking.id);
  return { kind: barKindOf(room, booking, today), start, end, text, title, to };
}

function renovationBar({
  id,
  title: text,
  start_date: start,
  end_date: end,
}: RenovationPeriod): Bar {
  const title = `Renovation: ${text}, ${formatDay(start)} to ${formatDay(end)}`;
  return { kind: 'Renovation', start, end, text, title, to: pathTo('renovations', id) };
}

function unleasedBar({ start_date: start, end_date: end }: Vacancy['unleased'][number]): Bar {
  const days = [start && `from ${formatDay(start)}`, end && `until ${formatDay(end)}`];
  const title = ['Not leased', ...days].filter(Boolean).join(' ');

  return { kind: 'Unavailable', start, end, text: 'Not leased', title };
}

/** The bars of a room's row, in drawing order. */
export function barsOf(room: Vacancy, today: Day): Bar[] {
  const bars = room.unleased.map(unleasedBar);

  if (room.days_vacant) {
    const start = addDays(today, -room.days_vacant);
    const title = `Empty since ${formatDay(start)}`;
    bars.push({ kind: 'Empty', start, end: addDays(today, -1), title });
  }
  return [
    ...bars,
    ...room.renovations.map(renovationBar),
    ...room.bookings.map((booking) => bookingBar(room, booking, today)),
  ];
}
