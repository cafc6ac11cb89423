import { formatDay, type Day } from '#common/calendar';
import { CellError, readDay } from '#platform/formats/spreadsheets';
import type { Link } from '#modules/people';
import { textIn } from '../rows/entry.js';
import type { RowCheck } from '../rows/row-check.js';
import { indexOf, type ContactRow } from './contacts.js';
import { othersIn } from './person-cells.js';

/* The dates on which a row's tenants join and leave, where these differ from the tenancy's. */

const DATE_BOUNDS = ['start', 'end'] as const;
type DateBound = (typeof DATE_BOUNDS)[number];
type Dates = Pick<Link, `relationship_${DateBound}_date`>;

const mainKey = (bound: DateBound) => `tenant_relationship_${bound}`;
const othersKey = (bound: DateBound) => `co_tenant_relationship_${bound}s`;

/** One date for each co-tenant, or none if the cell is empty or invalid. */
function daysOfOthers(check: RowCheck, bound: DateBound): (Day | undefined)[] {
  const texts = textIn(check, othersKey(bound))?.split(';') ?? [];
  const { length } = othersIn(check, 'tenant');
  try {
    if (texts.length > 0 && texts.length !== length) {
      throw new CellError(
        `Give a date or nothing for each of the ${length} co-tenants, with semicolons between`,
      );
    }
    return texts.map((text) => readDay(text.trim()));
  } catch (error) {
    if (!(error instanceof CellError)) throw error;
    check.addError(othersKey(bound), error.message);
    return [];
  }
}

/** The main tenant's dates, followed by each co-tenant's. */
export function relationshipDatesIn(check: RowCheck): Partial<Dates>[] {
  const daysOf = (bound: DateBound) => [
    textIn(check, mainKey(bound)),
    ...daysOfOthers(check, bound),
  ];
  const [starts, ends] = [daysOf('start'), daysOf('end')];

  return Array.from({ length: Math.max(starts.length, ends.length) }, (_, index) => {
    const [start, end] = [starts[index], ends[index]];
    if (start && end && end < start) {
      const key = index === 0 ? mainKey('end') : othersKey('end');
      check.addError(key, 'End date cannot be before start date');
      return {};
    }
    return { relationship_start_date: start, relationship_end_date: end };
  });
}

/** Compares a row's dates with those of a tenancy's tenants. `linked` has the main tenant first. */
export function compareDates(check: RowCheck, linked: (ContactRow & Dates)[], recordName: string) {
  const [main, ...others] = linked;
  const named = othersIn(check, 'tenant');

  for (const bound of DATE_BOUNDS) {
    const field = `relationship_${bound}_date` as const;
    check.compare({ [mainKey(bound)]: main?.[field] }, recordName);

    for (const [index, day] of daysOfOthers(check, bound).entries()) {
      const identity = named[index];
      const other = identity && others.find((one) => indexOf([one]).find(identity));
      if (!day || !other || day === other[field]) continue;

      const there = other[field] ? formatDay(other[field]) : 'empty';
      const here = `The relationship ${bound} of ${other.label} is ${formatDay(day)} here`;
      check.addError(othersKey(bound), `${here}, but ${there} in ${recordName}`);
    }
  }
}

/** The export's cells for these dates, in the form that an import reads. */
export function relationshipCells(tenants: (Dates & { main_tenant: boolean })[]) {
  const main = tenants.find((one) => one.main_tenant);
  const cells = DATE_BOUNDS.flatMap((bound): [string, string | null | undefined][] => {
    const field = `relationship_${bound}_date` as const;
    const days = tenants.filter((one) => one !== main).map((one) => one[field]);
    return [
      [mainKey(bound), main?.[field]],
      [othersKey(bound), days.some(Boolean) ? days.join('; ').trim() : null],
    ];
  });
  return Object.fromEntries(cells);
}
