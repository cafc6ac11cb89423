import { Inject, Injectable } from '@nestjs/common';
import { sql } from 'kysely';
import { dayInSingapore, formatDay, type Day } from '#common/calendar';
import { roleAllows } from '#common/permissions';
import { ORDINARY_IMPORTANCE } from '#common/operations';
import { QueryCache } from '#platform/api';
import type { Caller } from '#platform/auth';
import { nameRecords, RecordTypes, visibleTo, type NotificationRule } from '#platform/records';
import { Database } from '#platform/storage';
import { Colleague } from '#modules/administration';
import { subjectOf } from './due-records.js';
import type { Notification } from './views.js';

export const NOTIFICATION_RULES = Symbol('notification rules');

const MINOR_BELOW = 20;

/** A notification whose record has not been named yet, which is done only for those that are shown. */
export interface FoundNotification extends Omit<
  Notification,
  'message' | 'subject' | 'record' | 'overdue'
> {
  record_id: string;
  reason: string | null;
}

/** The id is a digest, so that a follow-up stores nothing about a person, such as a pass's expiry. */
function selectMatches(rule: NotificationRule, caller: Caller, today: Day) {
  const {
    type,
    due = sql`null::date`,
    reason = sql`null::text`,
    amount = sql`null::numeric`,
  } = rule;
  const kind = sql.lit(rule.kind);

  return sql`
    select md5(concat(${kind}, id, ${rule.occurrence ?? due}))::uuid as id, ${kind} as kind,
      id as record_id, ${due} as due_date, ${reason} as reason, ${amount} as amount,
      (${rule.importance?.(today) ?? sql.lit(ORDINARY_IMPORTANCE)})::integer as importance,
      ${sql.lit(rule.isAboutWork ?? false)} as is_about_work
    from ${sql.table(type.table)} ${rule.join?.(today) ?? sql``}
    where system_deleted_at is null and ${visibleTo(type, caller.role)} and (${rule.where(today)})
      and ${sql.lit(!rule.permission || roleAllows(caller.role, rule.permission))}`;
}

@Injectable()
export class NotificationReader {
  constructor(
    private readonly db: Database,
    private readonly types: RecordTypes,
    private readonly cache: QueryCache,
    @Inject(NOTIFICATION_RULES) private readonly rules: NotificationRule[],
  ) {}

  /** All of today's notifications, snoozed ones included, the most important first. For a caller who may `read`. */
  findAll(caller: Caller): Promise<FoundNotification[]> {
    return this.cache.get({ name: 'all notifications', role: caller.role }, async () => {
      const today = dayInSingapore();
      const matches = this.rules.map((rule) => selectMatches(rule, caller, today));

      // One without a due day can be dealt with now, so it sorts as if due today.
      const { rows } = await sql<FoundNotification>`
        select found.*, importance < ${MINOR_BELOW} as is_minor,
          case when assignee_id is not null then ${Colleague.select('assignee_id')} end as assignee,
          case when snoozed_until > ${today} then snoozed_until end as snoozed_until
        from (${sql.join(matches, sql` union all `)}) as found
        left join follow_ups on notification_id = found.id
        order by importance desc, amount desc nulls last, coalesce(due_date, ${today}),
          record_id, found.kind`.execute(this.db);
      return rows;
    });
  }

  async describe(found: FoundNotification[], caller: Caller): Promise<Notification[]> {
    const today = dayInSingapore();
    const ids = found.map(({ record_id }) => record_id);
    const records = await nameRecords(this.db, this.types, caller.role, ids);

    return found.flatMap(({ record_id, reason, ...item }) => {
      const rule = this.rules.find(({ kind }) => kind === item.kind);
      const record = records.get(record_id);
      if (!rule || !record) return [];

      const overdue = item.due_date !== null && item.due_date < today;
      const message = rule.message(item.due_date ? formatDay(item.due_date) : '', overdue);
      return {
        ...item,
        message: reason ? `${message}. ${reason}` : message,
        subject: subjectOf(record),
        overdue,
        record: record.pointer,
      };
    });
  }
}
