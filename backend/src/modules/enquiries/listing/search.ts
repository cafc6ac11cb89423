import type { Day } from '#common/calendar';
import { ROOM_TYPES } from '#common/options';
import { DISTRICTS } from '#common/singapore/districts';
import { CalendarDay, Choice, Text } from '#platform/records';
import type { ListedRoom, ListingPage } from './views.js';

const PAGE_SIZE = 24;

const wholeNumber = (label: string) =>
  Text(label, {
    format: { pattern: /^[1-9]\d{0,6}$/, message: `${label} must be a whole number, from 1` },
  });

export class ListingSearch {
  @Choice('Room type', ROOM_TYPES) room_type?: string | null;
  @Choice('District', DISTRICTS.map(({ code }) => code)) district?: string | null;
  @wholeNumber('Highest rent') max_rent?: string | null;
  @CalendarDay('Free by') free_by?: Day | null;
  @wholeNumber('Page') page?: string | null;
}

export function pageOf(listed: ListedRoom[], search: ListingSearch): ListingPage {
  const { room_type, district, max_rent, free_by } = search;
  const matching = listed.filter(
    (room) =>
      (!room_type || room.room_type === room_type) &&
      (!district || room.district?.code === district) &&
      (!max_rent || room.asking_rent <= Number(max_rent)) &&
      (!free_by || room.available_from <= free_by),
  );
  const page_count = Math.max(Math.ceil(matching.length / PAGE_SIZE), 1);
  const page = Math.min(Number(search.page ?? 1), page_count);
  const codes = new Set(listed.map((room) => room.district?.code));

  return {
    rooms: matching.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE),
    total: matching.length,
    page,
    page_count,
    districts: DISTRICTS.filter(({ code }) => codes.has(code)).map(({ code, name }) => ({
      code,
      name,
    })),
    room_types: ROOM_TYPES.filter((type) => listed.some((room) => room.room_type === type)),
  };
}
