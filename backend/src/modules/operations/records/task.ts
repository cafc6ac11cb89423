import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { TASK_STATUSES, TENANT_REQUESTS } from '#common/operations';
import { defineRecord, SubjectType, type SealedRowOf } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Notes,
  Reference,
  Status,
  Text,
  Uuid,
  type OneOf,
} from '#platform/records';
import { AssigneeReference } from '#modules/administration';
import { roomRecord } from '#modules/leasing';
import { propertyRecord } from '#modules/portfolio';

export class TaskFields {
  @Text('Title', { required: true }) title!: string;
  @Notes('Description') description?: string | null;
  @CalendarDay('Due date') due_date?: Day | null;
  @AssigneeReference() assignee_id?: string | null;

  @SubjectType('task', { fixed: true }) entity_type?: string | null;
  @Uuid('Entity', { fixed: true }) entity_id?: string | null;

  @Reference('Property', propertyRecord, { readOnly: true, description: "Its subject's" })
  property_id?: string | null;

  @Reference('Room', roomRecord, { readOnly: true, description: "Its subject's" })
  room_id?: string | null;

  @Status(TASK_STATUSES) status!: OneOf<typeof TASK_STATUSES>;
  @CalendarDay('Completed on', { readOnly: true }) completed_on?: Day | null;
  @Choice('Tenant request', TENANT_REQUESTS, {
    readOnly: true,
    description: 'What was asked in the portal',
  })
  tenant_request?: OneOf<typeof TENANT_REQUESTS> | null;
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    tasks: SealedRowOf<TaskFields>;
  }
}

export const OPEN_TASK = sql`status = 'open'`;

/** Something for a colleague to do, which may be about a record of any type: its subject. */
export const taskRecord = defineRecord({
  name: 'task',
  table: 'tasks',
  displayPrefix: 'TSK',
  fields: TaskFields,
  deletable: true,
  sealed: { title: 'Erased task', description: null },
  label: (task) => task.title,
  searchable: ({ title, description }) => [title, description],
  assignment: { field: 'assignee_id' },
  attachedTo: (ids) => sql`(entity_id is not null and entity_id in ${ids})`,
  workflow: {
    initial: 'open',
    transitions: {
      complete: {
        from: ['open'],
        to: 'done',
        event: 'TaskCompleted',
        permission: 'work',
        decide: (work) => ({ completed_on: work.today }),
      },
      reopen: {
        from: ['done'],
        to: 'open',
        event: 'TaskReopened',
        permission: 'work',
        clears: ['completed_on'],
      },
    },
  },
});
