import type { RawBuilder } from 'kysely';
import type { Day } from '#common/calendar';
import type { Permission } from '#common/permissions';
import type { RecordType } from './record-type.js';

/** One reason why records need attention. A notification is not stored: it lasts while its row matches. */
export interface NotificationRule {
  /** Part of the API, so it never changes. */
  kind: string;
  type: RecordType;
  /** Only a role with this permission is notified. By default, all who may see the record. */
  permission?: Permission;
  /** The day by which to act, as SQL over the type's table. */
  due?: RawBuilder<unknown>;
  /** Text that is added to the message, as SQL over the type's table. */
  reason?: RawBuilder<unknown>;
  /** A sum of dollars that the notification is about, as SQL over the type's table. */
  amount?: RawBuilder<unknown>;
  /** From 0 to 100, as SQL. An ordinary task has 50, which is the default, and below 20 is a trifle. */
  importance?(today: Day): RawBuilder<unknown>;
  /** SQL for what tells one occurrence from the next, which is assigned and snoozed anew. By default `due`. */
  occurrence?: RawBuilder<unknown>;
  /** Its record is itself work that somebody takes, so the notification cannot be assigned or snoozed. */
  isAboutWork?: true;
  /** A join that adds columns to the type's table, for the SQL of the other options. */
  join?(today: Day): RawBuilder<unknown>;
  /** Selects among the live rows of the type's table. */
  where(today: Day): RawBuilder<unknown>;
  /** `due` is the formatted day, and `isOverdue` says that the day has passed. */
  message(due: string, isOverdue: boolean): string;
}
