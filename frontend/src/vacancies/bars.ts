import { addDays, type Day, formatDay } from '../../../common/calendar';
import type { Vacancy } from '../api/records';

const HATCH = 'color-mix(in srgb, var(--red) 30%, var(--redSoft))';

export const BAR_LOOKS = {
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
  Unavailable: { bgcolor: 'var(--greySoft)', color: 'var(--grey)' },
};

export interface Bar {
  look: keyof typeof BAR_LOOKS;
  /** Null where it has no beginning, or no end. */
  start: Day | null;
  end: Day | null;
  text?: string;
  /** Says all that the bar's place and colour do. */
  title: string;
  tenancyId?: string;
}

type Booking = Vacancy['bookings'][number];

function lookOf(room: Vacancy, { is_own, start_date, end_date }: Booking, today: Day): Bar['look'] {
  // A Whole Unit's tenancy lets its rooms, but a room's does not let the Whole Unit.
  if (!is_own && !room.is_counted) return 'Unavailable';
  if (end_date === null || start_date > today) return 'Reserved';
  return end_date < today ? 'Ended' : 'Let';
}

function bookingBar(room: Vacancy, booking: Booking, today: Day): Bar {
  const { start_date: start, end_date: end } = booking;
  const other = room.room_type === 'Whole Unit' ? 'Let by the room' : 'Let as a whole';
  const text = booking.is_own ? (booking.tenant_name ?? booking.tenancy_id) : other;
  const days = `${formatDay(start)} ${end ? `to ${formatDay(end)}` : 'onwards'}`;
  const title = `${text}, ${days} (${booking.tenancy_id})`;

  return { look: lookOf(room, booking, today), start, end, text, title, tenancyId: booking.id };
}

function unleasedBar({ start_date: start, end_date: end }: Vacancy['unleased'][number]): Bar {
  const days = [start && `from ${formatDay(start)}`, end && `until ${formatDay(end)}`];
  const title = ['Not leased', ...days].filter(Boolean).join(' ');

  return { look: 'Unavailable', start, end, text: 'Not leased', title };
}

/** What a room's line shows, the lowest layer first. */
export function barsOf(room: Vacancy, today: Day): Bar[] {
  const bars = room.unleased.map(unleasedBar);

  if (room.days_vacant) {
    const start = addDays(today, -room.days_vacant);
    const title = `Empty since ${formatDay(start)}`;
    bars.push({ look: 'Empty', start, end: addDays(today, -1), title });
  }
  return [...bars, ...room.bookings.map((booking) => bookingBar(room, booking, today))];
}
