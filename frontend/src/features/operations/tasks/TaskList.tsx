import { Navigate } from 'react-router';
import type { Task } from '../../../api/generated/types';
import { bulkCorrection, bulkDelete, bulkTransition } from '../../../records/bulk/bulk-actions';
import { viewFields } from '../../../records/fields/view-fields';
import { ListPage } from '../../../records/list/ListPage';
import { hasPermission } from '../../../records/registry/registry';
import { pathTo } from '../../../ui/paths';
import type { TableLayout } from '../../../ui/table/table';
import { DueBadge, StatusBadge } from '../shared/badges';
import { bulkAssign } from '../shared/bulk-assign';
import { AssigneeFilter, StatusFilter } from '../shared/filters';
import { placeOf } from '../shared/place';
import { TaskButton } from './completion';

const { column, numberColumn } = viewFields('tasks');

const aboutOf = (task: Task) => placeOf(task) || task.subject?.label;
const dueOf = (task: Task) =>
  task.due_date && <DueBadge day={task.due_date} status={task.status} />;
const stepOf = (task: Task) => <TaskButton task={task} size="small" sx={{ zIndex: 1 }} />;

const TABLE: TableLayout<Task> = {
  columns: [
    numberColumn('task_number', { sortBy: undefined }),
    column('title'),
    { label: 'About', render: aboutOf },
    { label: 'Assignee', sortBy: 'assignee_name', render: ({ assignee }) => assignee?.name },
    column('due_date', { label: 'Due', render: dueOf }),
    column('status', {
      sortBy: 'open_first',
      render: ({ status }) => <StatusBadge status={status} />,
    }),
    { label: 'Next Step', align: 'right', render: stepOf },
  ],
  summary: (task) => ({
    title: task.title,
    details: [task.status === 'done' ? 'Done' : dueOf(task), task.assignee?.name, aboutOf(task)],
    aside: stepOf(task),
  }),
};

const BULK_ACTIONS = [
  bulkTransition('tasks', 'complete'),
  bulkAssign('tasks'),
  bulkCorrection('tasks', 'due_date', { label: 'Set Due Date', done: 'rescheduled' }),
  bulkTransition('tasks', 'reopen'),
  bulkDelete('tasks'),
];

export default function TaskList() {
  // Personal has all the tasks of somebody who sees only their own.
  if (!hasPermission('read')) return <Navigate to={pathTo('personal')} replace />;

  return (
    <ListPage
      resource="tasks"
      table={TABLE}
      sort={{ field: 'open_first', order: 'ASC' }}
      moreFilters={
        <>
          <StatusFilter statuses={['done']} />
          <AssigneeFilter />
        </>
      }
      ownFilters={['assignee_id']}
      bulkActions={BULK_ACTIONS}
      emptyHint="Add a task here, on Personal, or on the page of the record that it is about."
    />
  );
}
