const COUNT_FIELDS = [
  ['CMR', 'specs_total_cmr'],
  ['MBR', 'specs_total_mbr'],
  ['STU', 'specs_total_stu'],
] as const;

type RoomCounts = Partial<Record<(typeof COUNT_FIELDS)[number][1], number | null>>;

/** The rooms that a property's counts call for: CMR01, CMR02, MBR01… */
export function specifiedRooms(counts: RoomCounts) {
  return COUNT_FIELDS.flatMap(([type, count]) =>
    Array.from({ length: counts[count] ?? 0 }, (_, index) => ({
      room_type: type,
      room_number: type + String(index + 1).padStart(2, '0'),
    })),
  );
}

/** The specified rooms whose numbers are not in use, ignoring letter case. */
export function roomsToCreate(counts: RoomCounts, numbersInUse: string[]) {
  const inUse = new Set(numbersInUse.map((number) => number.toUpperCase()));
  return specifiedRooms(counts).filter((room) => !inUse.has(room.room_number));
}
