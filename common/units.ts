/** Without its `#`, a text has to be written in full to be more than a unit such as `1-3`. */
const FLOOR_AND_UNIT = /^(?:#\s*(B?\d\d?)\s*[-–]\s*(\d\S*)|(\d\d|B\d)[-–](\d\d\S*))$/i;

/** The two halves of `#04-12`, as Singapore's addresses give a floor and a unit. */
export function splitUnit(text: string): { floor: string; unit: string } | undefined {
  const [floor, unit] = FLOOR_AND_UNIT.exec(text.trim())?.slice(1).filter(Boolean) ?? [];
  return floor && unit ? { floor: floor.padStart(2, '0'), unit } : undefined;
}
