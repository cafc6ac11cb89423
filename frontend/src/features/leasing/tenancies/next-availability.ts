import { useGetList } from 'react-admin';
import { type Day, dayInSingapore, formatDay } from '../../../../../common/calendar';
import type { Tenancy, Vacancy } from '../../../api/generated/types';
import { lastDayOf, nextFreeDay } from '../../portfolio/lease-terms/period';
import { useTenanciesOfRoom } from './tenancy-queries';

interface NextAvailability {
  start: Day | null;
  /** Why that day is suggested, or why none is. */
  hint?: string;
}

function nextAvailability(own: Tenancy[], room: Vacancy | undefined, today: Day): NextAvailability {
  // A Whole Unit and the rooms of its property block one another.
  const others = room?.bookings.filter(({ is_own }) => !is_own) ?? [];
  const all = [...own, ...others];
  const [start, last] = [nextFreeDay(all, today), lastDayOf(all)];

  const hold = all.find(({ end_date }) => !end_date);
  if (hold?.rolling) {
    return {
      start: null,
      hint: `${hold.tenancy_id} is rolling, and has the room until notice is given`,
    };
  }
  if (hold) {
    const hint = `${hold.tenancy_id} holds this room from ${formatDay(hold.start_date)} onwards`;
    return { start, hint };
  }
  if (room?.held_until) {
    return { start, hint: `An enquiry has this room on hold until ${formatDay(room.held_until)}` };
  }
  if (room?.free_from && room.free_from > (start ?? today)) {
    const hint = `The property's lease starts on ${formatDay(room.free_from)}`;
    return { start: room.free_from, hint };
  }
  if (!last) return { start };

  const whose = room?.room_type === 'Whole Unit' ? "A room's" : "The Whole Unit's";
  const subject = `${last === lastDayOf(own) ? 'The last' : whose} tenancy`;
  return { start, hint: `${subject} ${last < today ? 'ended' : 'ends'} on ${formatDay(last)}` };
}

/** Returns the day from which a room can next be let, and its asking rent. Without a room, no request is sent. */
export function useNextAvailability(roomId: string | null | undefined) {
  const tenancies = useTenanciesOfRoom(roomId);
  const vacancies = useGetList<Vacancy>(
    'tenant-vacancies',
    { filter: { id: [roomId] } },
    { enabled: Boolean(roomId) },
  );

  return {
    ...nextAvailability(tenancies.data ?? [], vacancies.data?.[0], dayInSingapore()),
    askingRent: vacancies.data?.[0]?.asking_rent ?? null,
    isLoading: tenancies.isLoading || vacancies.isLoading,
  };
}
