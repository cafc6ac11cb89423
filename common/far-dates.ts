import { addMonths, isDay, type Day } from './calendar.js';

/** More rent than this for one tenancy or lease at once comes from a mistyped year. */
export const MAX_MONTHS_BILLED = 120;

/** How many years back and ahead a date can be before its year is probably mistyped. */
interface Range {
  back: number;
  ahead: number;
}

const MONEY: Range = { back: 20, ahead: 2 };
const START: Range = { back: 40, ahead: 5 };
/** The end of a lease, the expiry of a pass and the like. */
const DEFAULT_RANGE: Range = { back: 40, ahead: 15 };

/** By the field's name, which the server and the forms share. */
const RANGES: Record<string, Range> = {
  date: MONEY,
  due_date: MONEY,
  period_start: MONEY,
  period_end: MONEY,
  start_date: START,
};

const BIRTH_YEAR = 'contact_birth_year';
const MAX_AGE = 110;

function distanceOf(name: string, value: unknown, today: Day): string | undefined {
  if (name === BIRTH_YEAR && typeof value === 'number' && isDay(`${value}-01-01`)) {
    const age = Number(today.slice(0, 4)) - value;
    if (age < 0) return 'in the future';
    return age > MAX_AGE ? `over ${MAX_AGE} years ago` : undefined;
  }
  if (!isDay(value)) return undefined;

  const { back, ahead } = RANGES[name] ?? DEFAULT_RANGE;
  if (value > addMonths(today, 12 * ahead)) return `over ${ahead} years ahead`;
  return value < addMonths(today, -12 * back) ? `over ${back} years ago` : undefined;
}

export function isDateField(name: string, kind: string): boolean {
  return kind === 'day' || name === BIRTH_YEAR;
}

/** The warning is kept in the log, so it never quotes the value, which may be personal. */
export function farDateWarning(path: string, label: string, value: unknown, today: Day) {
  const distance = distanceOf(path.slice(path.lastIndexOf('.') + 1), value, today);
  return distance && `${label} is ${distance}. Check the year`;
}
