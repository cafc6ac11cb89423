import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { defineRecord, type RowOf } from '#platform/define';
import { CalendarDay, Text, Uuid, type Numbered } from '#platform/records';
import { AssigneeReference } from '#modules/administration';

export class FollowUpFields {
  @Uuid('Notification', { required: true }) notification_id!: string;
  @Text('Kind', { required: true }) kind!: string;
  @Uuid('Entity', { required: true }) entity_id!: string;
  @AssigneeReference() assignee_id?: string | null;
  @CalendarDay('Snoozed until') snoozed_until?: Day | null;
}

type FollowUp = FollowUpFields & Numbered;

export type FollowUpEventType =
  | 'NotificationAssigned'
  | 'NotificationUnassigned'
  | 'NotificationSnoozed'
  | 'NotificationUnsnoozed';

/** Whichever event comes first also says which notification the record is about. */
type FollowUpEvent =
  | { type: FollowUpEventType; data: FollowUp }
  | { type: FollowUpEventType; data: Partial<FollowUp> };

declare module '../../platform/storage/database/tables.js' {
  interface Tables {
    follow_ups: RowOf<FollowUpFields>;
  }
}

/** What the team has decided about one occurrence of a notification: who has it, and until when it waits. */
export const followUpRecord = defineRecord({
  name: 'follow-up',
  table: 'follow_ups',
  noun: { one: 'follow-up', many: 'follow-ups' },
  displayPrefix: 'FU',
  fields: FollowUpFields,
  events: {
    NotificationAssigned: [],
    NotificationUnassigned: [],
    NotificationSnoozed: [],
    NotificationUnsnoozed: [],
  },
  evolve: (followUp: FollowUp, { data }: FollowUpEvent) => ({ ...followUp, ...data }),
  subjectField: 'entity_id',
  attachedTo: (ids) => sql`entity_id in ${ids}`,
  label: () => 'Follow-up',
  searchable: () => [],
  wording: {
    events: {
      NotificationAssigned: 'assigned a notification about',
      NotificationUnassigned: 'unassigned a notification about',
      NotificationSnoozed: 'snoozed a notification about',
      NotificationUnsnoozed: 'brought back a notification about',
    },
  },
});
