import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { byColumn, byText, idFilter, RecordLink, RecordView } from '#platform/api';
import { defineResource, selectSubject, subjectTypeFilter } from '#platform/define';
import { reportingViewOf, subjectTypes } from '#platform/records';
import { checkAssignee, Colleague } from '#modules/administration';
import { RoomSummary } from '#modules/leasing';
import { PropertySummary } from '#modules/portfolio';
import { OPEN_TASK, TaskFields, taskRecord } from '../records/task.js';
import { OWN_TASK } from '../shared/own-views.js';
import { byAssigneeName, openFirst, placeMatches, workFilters } from '../shared/views.js';
import { createTask } from './create-task.js';

class TaskView extends RecordView(TaskFields) {
  @ApiProperty({ example: 'TSK-0001' }) task_number!: string;

  @ApiProperty({ type: RecordLink, nullable: true, title: 'About' })
  subject!: RecordLink | null;

  @ApiProperty({ type: PropertySummary, nullable: true }) property!: PropertySummary | null;
  @ApiProperty({ type: RoomSummary, nullable: true }) room!: RoomSummary | null;
  @ApiProperty({ type: Colleague, nullable: true }) assignee!: Colleague | null;
  @ApiProperty({ description: 'Its text is gone for good' }) erased!: boolean;
}

/** A subject that some roles may not see is named by its display id alone. */
function subject() {
  const restricted = subjectTypes().flatMap((type) => (type.restricted ? type.name : []));
  return sql<RecordLink | null>`(
    select json_build_object('resource', resource, 'id', id, 'display_id', display_id,
      'label', case when tasks.entity_type = any(${restricted}) then display_id else label end)
    from ${selectSubject('task', 'tasks')} as subject where system_deleted_at is null)`;
}

export const tasks = defineResource(taskRecord, {
  view: TaskView,
  ownView: OWN_TASK,
  displayIdField: 'task_number',
  select: (query) => query.select(['erased', subject().as('subject')]),
  // A request may spell `entity_type` otherwise than the answer does, which is no attempt to change it.
  fixedFields: ['entity_id'],
  sorts: {
    // A task without a date follows today's.
    open_first: (today) => openFirst(OPEN_TASK, sql`coalesce(due_date - ${today}::date, 0.5)`),
    title: byText('title'),
    status: byColumn('status'),
    due_date: byColumn('due_date'),
    completed_on: byColumn('completed_on'),
    assignee_name: byAssigneeName,
  },
  filters: {
    ...workFilters('due_date', OPEN_TASK),
    entity_id: idFilter('entity_id'),
    entity_type: subjectTypeFilter('task'),
  },
  alsoMatches: placeMatches,
  create: createTask,
  validate: (work, { state }, before) => checkAssignee(work, 'work', state, before),
  reporting: [reportingViewOf(taskRecord, 'What colleagues have to do, or have done')],
});
