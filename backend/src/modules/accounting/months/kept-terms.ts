import { isDeepStrictEqual } from 'node:util';
import { sql, type RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { lastDayOf } from '#common/months';
import { defineRecord, type RowOf } from '#platform/define';
import type { UnitOfWork } from '#platform/eventing';
import {
  CalendarDay,
  Flag,
  idsOf,
  Integer,
  Money,
  NestedList,
  Uuid,
  type LoadedRecord,
  type Numbered,
} from '#platform/records';
import { anyOf } from '#platform/storage';
import { closingOf } from '#modules/journal';
import { tenancyRecord, type Tenancy } from '#modules/leasing';

/*
 * Reports read a tenancy's agreed rent, deposit and dates, which are not in the journal. So the first
 * change to those after a closing keeps the earlier values, and the months that were closed show these.
 */

class KeptRentChange {
  @CalendarDay('From', { required: true }) from!: Day;
  @Money('Monthly rent', { required: true }) monthly_rent!: Cents;
}

class KeptTermsFields {
  @Uuid('Tenancy', { required: true }) tenancy_id!: string;
  @Integer('First closing', { required: true }) first_closing!: number;
  @Integer('Last closing', { required: true }) last_closing!: number;

  @Flag('Existed', { required: true, description: 'It had been entered, and was not deleted' })
  was_live!: boolean;

  @CalendarDay('Start date') start_date?: Day | null;
  @CalendarDay('End date') end_date?: Day | null;
  @Money('Monthly rent') monthly_rent?: Cents | null;
  @Money('Security deposit') security_deposit?: Cents | null;
  @CalendarDay('Cancelled on') cancelled_on?: Day | null;
  @Flag('Rolling') rolling?: boolean | null;
  @NestedList('Rent changes', KeptRentChange) rent_changes?: KeptRentChange[] | null;
}

type KeptTerms = KeptTermsFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    kept_terms: RowOf<KeptTermsFields>;
  }
}

/** A tenancy's terms as they stood at a run of closings, which are known by their numbers. */
export const keptTermsRecord = defineRecord({
  name: 'kept-terms',
  table: 'kept_terms',
  noun: { one: 'kept terms', many: 'kept terms' },
  wording: { isIncidental: true, events: { TermsKept: 'kept for closed months the terms of' } },
  displayPrefix: 'KT',
  fields: KeptTermsFields,
  events: { TermsKept: [] },
  evolve: (_: KeptTerms, event: { type: 'TermsKept'; data: KeptTerms }) => event.data,
  subjectField: 'tenancy_id',
  minorRows: sql`true`,
  label: () => 'Terms in closed months',
  searchable: () => [],
});

const TERMS = [
  'start_date',
  'end_date',
  'monthly_rent',
  'security_deposit',
  'cancelled_on',
  'rolling',
  'rent_changes',
] as const;

function termsOf(tenancy: LoadedRecord<Tenancy> | undefined) {
  if (!tenancy) return { was_live: false };
  const values = TERMS.map((name) => [name, tenancy.state[name] ?? null] as const);
  return { was_live: !tenancy.deleted, ...Object.fromEntries(values) };
}

/** Keeps the earlier terms of each tenancy that a command changes for the first time since a closing. */
export async function keepTerms(work: UnitOfWork): Promise<void> {
  const changed = work
    .changedOf(tenancyRecord)
    .filter((tenancy) => !isDeepStrictEqual(termsOf(work.before(tenancy)), termsOf(tenancy)));
  if (changed.length === 0) return;

  const closing = await work.db
    .selectFrom('month_closings')
    .select(['number', 'closed_through'])
    .orderBy('number', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!closing?.closed_through) return;

  const kept = await work.db
    .selectFrom('kept_terms')
    .select(({ fn }) => ['tenancy_id', fn.max('last_closing').as('through')])
    .where('tenancy_id', '=', anyOf(idsOf(changed)))
    .groupBy('tenancy_id')
    .execute();

  for (const tenancy of changed) {
    const before = work.before(tenancy);
    const through = kept.find(({ tenancy_id }) => tenancy_id === tenancy.id)?.through ?? 0;
    const { renews_id, start_date } = tenancy.state;
    const isNewAndLater = !before && !renews_id && start_date > lastDayOf(closing.closed_through);
    if (through === closing.number || isNewAndLater) continue;

    const closings = { first_closing: through + 1, last_closing: closing.number };
    const data = { tenancy_id: tenancy.id, ...closings, ...termsOf(before) };
    await work.create(keptTermsRecord, { type: 'TermsKept', data });
  }
}

/**
 * Stands in for the table `tenancies` in a month's reports. It has the terms of today or, for a closed
 * month, those of the day on which it was closed. A tenancy that was deleted by then is not `is_live`.
 */
export function tenanciesIn(month: RawBuilder<unknown>) {
  const terms = TERMS.map(
    (name) => sql`case when kept.id is null then ${sql.id('live', name)}
      else ${sql.id('kept', name)} end as ${sql.id(name)}`,
  );

  return sql`(
    select live.id, live.number, live.payment_reference, live.renews_id, ${sql.join(terms)},
      coalesce(was_live, live.system_deleted_at is null) as is_live
    from tenancies as live left join kept_terms as kept on kept.tenancy_id = live.id
      and ${closingOf(month)} between first_closing and last_closing)`;
}
