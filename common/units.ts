/** Without a `#`, the floor needs two characters, so that `1-3` is not read as floor and unit. */
const FLOOR_AND_UNIT = /^(?:#\s*(B?\d\d?)\s*[-–]\s*(\d\S*)|(\d\d|B\d)[-–](\d\d\S*))$/i;

/** The two halves of `#04-12`, as Singapore's addresses give a floor and a unit. */
export function splitUnit(text: string): { floor: string; unit: string } | undefined {
  const [floor, unit] = FLOOR_AND_UNIT.exec(text.trim())?.slice(1).filter(Boolean) ?? [];
  return floor && unit ? { floor: floor.padStart(2, '0'), unit } : undefined;
}
