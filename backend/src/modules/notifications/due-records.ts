import { sql } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import type { Role } from '#common/options';
import {
  contextOf,
  nameRecords,
  visibleTo,
  type NamedRecord,
  type NotificationRule,
  type RecordTypes,
} from '#platform/records';
import type { Database } from '#platform/storage';

export const MAX_DUE_RECORDS = 100;

interface DueRow {
  kind: string;
  id: string;
  due: Day | null;
  reason: string | null;
  total: number;
}

/** A record with a poor label, such as a tenancy, is named by its parents. */
export function subjectOf(record: NamedRecord): string {
  return (record.type.wording?.byDisplayId && contextOf(record)) || record.label;
}

/** The most urgent of the records that match any of the rules today, and how many match in all. */
export async function findDueRecords<Rule extends Omit<NotificationRule, 'message'>>(
  db: Database,
  types: RecordTypes,
  role: Role,
  rules: Rule[],
) {
  const today = dayInSingapore();
  const selects = rules.map(
    (rule) => sql`
      select ${sql.lit(rule.kind)} as kind, id, ${rule.due ?? sql`null::date`} as due,
        ${rule.reason ?? sql`null::text`} as reason
      from ${sql.table(rule.type.table)}
      where system_deleted_at is null and ${visibleTo(rule.type, role)} and (${rule.where(today)})`,
  );

  // A record without a due day can be dealt with now, so it sorts as if due today.
  const { rows } = await sql<DueRow>`
    select *, count(*) over () as total from (${sql.join(selects, sql` union all `)}) as found
    order by coalesce(due, ${today}), id, kind limit ${MAX_DUE_RECORDS}`.execute(db);
  const ids = rows.map(({ id }) => id);
  const records = await nameRecords(db, types, role, ids);

  const items = rows.flatMap(({ kind, id, due, reason }) => {
    const rule = rules.find((candidate) => candidate.kind === kind);
    const record = records.get(id);
    if (!rule || !record) return [];

    return {
      rule,
      reason,
      subject: subjectOf(record),
      due_date: due,
      overdue: due !== null && due < today,
      record: record.pointer,
    };
  });
  return { total: rows[0]?.total ?? 0, items };
}
