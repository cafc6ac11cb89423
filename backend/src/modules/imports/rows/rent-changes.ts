import { formatDay, later, type Day } from '#common/calendar';
import { CellError, numberReader, quoted, readDay } from '#platform/formats/spreadsheets';
import { PickFields } from '#platform/records';
import { NewRent, type RentChange, type RentChangeView } from '#modules/portfolio';
import { textIn } from './entry.js';
import type { RowCheck } from './row-check.js';

/* The cell that holds a tenancy's or a lease's rent changes: `16 Apr 2026: 1300; 01 Jan 2027: 1400`. */

const KEY = 'rent_changes';

const DayAndRent = PickFields(NewRent, ['from', 'monthly_rent']);

interface Contract {
  start_date: Day;
  end_date?: Day | null;
  rent_changes: RentChangeView[];
}

const written = (changes: RentChangeView[]) =>
  changes.map(({ from, monthly_rent }) => `${formatDay(from)}: ${monthly_rent}`).join('; ');

/** Dates that were moved can leave changes outside them. The cell has only what those still do. */
export function rentChangesCell({ start_date, end_date, rent_changes }: Contract): string | null {
  const changes = rent_changes
    .map((change) => ({ ...change, from: later(change.from, start_date) }))
    .filter(({ from }, index, all) => from <= (end_date ?? from) && from !== all[index + 1]?.from);
  return written(changes) || null;
}

function readChanges(text: string): RentChangeView[] {
  const parts = text.split(/[;\r\n]/).filter((part) => part.trim());
  const pairs = parts.map((part) => part.split(/[:=]/).map((half) => half.trim()));
  const readNumber = numberReader(pairs.map(([, rent]) => rent));

  return pairs.map(([day, rent, ...rest], index) => {
    const from = rent && rest.length === 0 ? readDay(day) : undefined;
    const monthly_rent = from ? readNumber(rent) : undefined;
    if (from && monthly_rent !== undefined) return { from, monthly_rent };

    throw new CellError(
      `${quoted(parts[index]?.trim() ?? '')} is not a date and a rent. Write them as in "16 Apr 2026: 1300; 01 Jan 2027: 1400"`,
    );
  });
}

/** Rewrites the cell as an export would, so that the two can be compared. */
export function tidyRentChanges(text: string): string {
  const changes = readChanges(text).sort((a, b) => a.from.localeCompare(b.from));
  const repeated = changes.find(({ from }, index) => from === changes[index + 1]?.from);
  if (repeated) throw new CellError(`The rent changes twice on ${formatDay(repeated.from)}`);
  return written(changes);
}

/** The changes of a row that is to become a record. Wrong ones add an error. */
export function rentChangesIn(check: RowCheck): RentChange[] {
  const [start, end] = [textIn(check, 'start_date'), textIn(check, 'end_date')];

  return readChanges(textIn(check, KEY) ?? '').flatMap((change) => {
    const { from } = change;
    if (start && from < start) check.addError(KEY, `${formatDay(from)} is before the start date`);
    if (end && from > end) check.addError(KEY, `${formatDay(from)} is after the end date`);

    const parsed = check.parse(DayAndRent, change, () => KEY);
    return parsed ? { from, monthly_rent: parsed.monthly_rent } : [];
  });
}
