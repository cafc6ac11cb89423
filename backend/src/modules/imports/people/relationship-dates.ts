import { formatDay, type Day } from '../../../../../common/calendar.js';
import { CellError, readDay } from '../../../platform/index.js';
import type { Link } from '../../people/index.js';
import { textIn } from '../rows/entry.js';
import type { RowCheck } from '../rows/row-check.js';
import { indexOf, type ContactRow } from './contacts.js';
import { othersIn } from './parts.js';

/* The days on which the tenants of a row join and leave, where they are not the tenancy's. */

const EDGES = ['start', 'end'] as const;
type Edge = (typeof EDGES)[number];
type Dates = Pick<Link, `relationship_${Edge}_date`>;

const mainKey = (edge: Edge) => `tenant_relationship_${edge}`;
const othersKey = (edge: Edge) => `co_tenant_relationship_${edge}s`;

/** One for each co-tenant, unless the cell is empty or refused. */
function daysOfOthers(check: RowCheck, edge: Edge): (Day | undefined)[] {
  const texts = textIn(check, othersKey(edge))?.split(';') ?? [];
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
    check.refuse(othersKey(edge), error.message);
    return [];
  }
}

/** The main tenant's first, and then each co-tenant's. */
export function relationshipDatesIn(check: RowCheck): Partial<Dates>[] {
  const daysOf = (edge: Edge) => [textIn(check, mainKey(edge)), ...daysOfOthers(check, edge)];
  const [starts, ends] = [daysOf('start'), daysOf('end')];

  return Array.from({ length: Math.max(starts.length, ends.length) }, (_, index) => {
    const [start, end] = [starts[index], ends[index]];
    if (start && end && end < start) {
      const key = index === 0 ? mainKey('end') : othersKey('end');
      check.refuse(key, 'End date cannot be before start date');
      return {};
    }
    return { relationship_start_date: start, relationship_end_date: end };
  });
}

/** Compares the dates of a row with those of a tenancy's tenants, the main one first. */
export function compareDates(check: RowCheck, linked: (ContactRow & Dates)[], holder: string) {
  const [main, ...others] = linked;
  const named = othersIn(check, 'tenant');

  for (const edge of EDGES) {
    const field = `relationship_${edge}_date` as const;
    check.compare({ [mainKey(edge)]: main?.[field] }, holder);

    for (const [index, day] of daysOfOthers(check, edge).entries()) {
      const identity = named[index];
      const other = identity && others.find((one) => indexOf([one]).find(identity));
      if (!day || !other || day === other[field]) continue;

      const there = other[field] ? formatDay(other[field]) : 'empty';
      const here = `The relationship ${edge} of ${other.label} is ${formatDay(day)} here`;
      check.refuse(othersKey(edge), `${here}, but ${there} in ${holder}`);
    }
  }
}

/** The cells of an export, from which an import takes the same dates again. */
export function relationshipCells(tenants: (Dates & { main_tenant: boolean })[]) {
  const main = tenants.find((one) => one.main_tenant);
  const cells = EDGES.flatMap((edge): [string, string | null | undefined][] => {
    const field = `relationship_${edge}_date` as const;
    const days = tenants.filter((one) => one !== main).map((one) => one[field]);
    return [
      [mainKey(edge), main?.[field]],
      [othersKey(edge), days.some(Boolean) ? days.join('; ').trim() : null],
    ];
  });
  return Object.fromEntries(cells);
}
