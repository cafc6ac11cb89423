import { ApiProperty, type ApiPropertyOptions } from '@nestjs/swagger';
import { sql } from 'kysely';
import { addDays, formatDay, type Day } from '#common/calendar';
import { formatCents, toDollars, type Cents } from '#common/money';
import { rentOn } from '#common/rent-periods';
import { DayProperty } from '#platform/api';
import { RecordCommand } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { CalendarDay, Money, type DayInSql } from '#platform/records';
import type { Period } from './period.js';

/* The rent of a lease or a tenancy over time. `monthly_rent` holds until its first change. */

export interface RentChange {
  from: Day;
  monthly_rent: Cents;
  /** It ends the change of this day, and so follows the rent from before that. */
  ends?: Day;
}

export interface ChangingRent {
  monthly_rent?: Cents | null;
  /** Earliest first. One that is after the end date has no effect, unless the end moves again. */
  rent_changes?: RentChange[];
}

type Contract = Period & ChangingRent;

export class RentChangeView {
  @DayProperty('The first day at this rent') from!: Day;
  @ApiProperty({ description: 'In SGD' }) monthly_rent!: number;
}

export const RentChanges = () =>
  ApiProperty({ type: [RentChangeView], title: 'Rent changes', description: 'Earliest first' });

export const CurrentRent = (nullable = false) =>
  ApiProperty({
    type: Number,
    nullable,
    title: 'Current rent',
    description: 'In SGD: the rent today, or on its first or last day if today is outside it',
    'x-kind': 'money',
  } as ApiPropertyOptions);

/** Brings each return to an earlier rent up to date, after any event that may have changed that rent. */
export function withReturnsUpdated<Terms extends ChangingRent>(terms: Terms): Terms {
  if (!terms.rent_changes?.some(({ ends }) => ends)) return terms;

  const rent_changes: RentChange[] = [];
  for (const change of terms.rent_changes) {
    const earlier = change.ends && rentOn({ ...terms, rent_changes }, addDays(change.ends, -1));
    rent_changes.push(typeof earlier === 'number' ? { ...change, monthly_rent: earlier } : change);
  }
  return { ...terms, rent_changes };
}

/** The rent of a row of leases or tenancies on a day, or on its nearest day if that is outside it. */
export function rentInForce(day: DayInSql) {
  return sql<number>`case when rent_changes = '[]' then monthly_rent else coalesce((
    select change.rent from rows from (
      jsonb_to_recordset(rent_changes) as ("from" date, monthly_rent numeric(12, 2))
    ) as change (first_day, rent)
    where first_day <= least(greatest(${day}::date, start_date), end_date)
    order by first_day desc limit 1
  ), monthly_rent) end`;
}

export const rentChangesInDollars = ({ rent_changes = [] }: ChangingRent): RentChangeView[] =>
  rent_changes.map(({ from, monthly_rent }) => ({ from, monthly_rent: toDollars(monthly_rent) }));

export const describeRentChange = ({ from, monthly_rent }: RentChange) =>
  `${formatCents(monthly_rent)} from ${formatDay(from)}`;

export const RENT_CHANGES_HISTORY_FIELD = {
  rent_changes: {
    label: 'Rent changes',
    text: ({ rent_changes = [] }: ChangingRent) =>
      rent_changes.map(describeRentChange).join(', ') || null,
  },
};

export class RentChangeDay extends RecordCommand {
  @CalendarDay('From', { required: true, description: 'The first day at that rent' }) from!: Day;
}

export class NewRent extends RentChangeDay {
  @Money('Monthly rent', { required: true, description: 'In SGD. Zero is rent-free' })
  monthly_rent!: Cents;

  @CalendarDay('Until', { description: 'Its last day, if the earlier rent then returns' })
  until?: Day | null;
}

function checkDates({ start_date, end_date }: Period, { from, until }: NewRent): void {
  if (from < start_date) {
    throw new InvalidInput({ from: `From cannot be before the start, ${formatDay(start_date)}` });
  }
  if (end_date && from > end_date) {
    throw new InvalidInput({ from: `From cannot be after the end, ${formatDay(end_date)}` });
  }
  if (until && until < from) throw new InvalidInput({ until: 'Until cannot be before From' });
}

/** The changes after a new rent, which replaces any other that begins on its days. */
export function withNewRent(work: UnitOfWork, contract: Contract, wanted: NewRent): RentChange[] {
  checkDates(contract, wanted);
  const { from, monthly_rent, until } = wanted;
  const { rent_changes = [] } = contract;

  const resumesOn = until && addDays(until, 1);
  const isReplaced = (change: RentChange) =>
    change.from >= from && change.from <= (resumesOn ?? from);
  const isMoved = rent_changes.some(
    (change) => (until && isReplaced(change)) || change.ends === from,
  );
  if (rentOn(contract, from) === monthly_rent && !isMoved) {
    const message = `The rent is ${formatCents(monthly_rent)} on that day already`;
    throw new InvalidInput({ monthly_rent: message });
  }

  for (const change of rent_changes.filter(
    (one) => one.from >= from && one.from !== resumesOn && !one.ends,
  )) {
    const name = `The change to ${describeRentChange(change)}`;
    work.warn(isReplaced(change) ? `${name} is replaced` : `${name} still follows`);
  }
  // A change for a time is replaced together with its return.
  const wasForATime = rent_changes.some(({ ends }) => ends === from);
  const standing = wasForATime ? withoutChangeOn(contract, from) : rent_changes;
  const returnOn = (day: Day): RentChange => {
    const rent = rentOn({ ...contract, rent_changes: standing }, day);
    const isEarlierRent = rent === rentOn(contract, addDays(from, -1));
    return { from: day, monthly_rent: rent, ...(isEarlierRent && { ends: from }) };
  };
  // A later return must not come to follow a rent that is itself only for a time.
  const pinned = ({ ends, ...change }: RentChange): RentChange =>
    ends && !(resumesOn && ends > from && ends <= resumesOn) ? { ...change, ends } : change;

  return [
    ...standing.filter((change) => !isReplaced(change)).map(pinned),
    { from, monthly_rent },
    ...(resumesOn ? [returnOn(resumesOn)] : []),
  ].sort((a, b) => a.from.localeCompare(b.from));
}

export function withoutChangeOn({ rent_changes = [] }: ChangingRent, day: Day): RentChange[] {
  const kept = rent_changes.filter(({ from, ends }) => from !== day && ends !== day);
  if (kept.length < rent_changes.length) return kept;

  throw new InvalidInput({ from: `The rent does not change on ${formatDay(day)}` });
}

/** A correction of `monthly_rent` reaches only the days before the first change. */
export function warnOfLaterRent(work: UnitOfWork, after: Contract, before: Contract): void {
  const [first] = after.rent_changes ?? [];
  if (!first) return;

  if (after.monthly_rent !== before.monthly_rent) {
    work.warn(`That is the starting rent. It still becomes ${describeRentChange(first)}`);
  } else if (after.start_date !== before.start_date) {
    work.warn(`The rent still becomes ${describeRentChange(first)}`);
  }
}
