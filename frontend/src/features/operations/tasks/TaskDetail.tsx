import { DeleteButton } from '../../../records/detail/DeleteButton';
import { DetailPage } from '../../../records/detail/DetailPage';
import { viewFields } from '../../../records/fields/view-fields';
import { EditButton } from '../../../records/form/form-buttons';
import { LinkedName } from '../../../records/links/LinkedName';
import type { RecordProps } from '../../../records/registry/definitions';
import { Fact, FactsCard } from '../../../ui/cards/Facts';
import { PageLink } from '../../../ui/links';
import { pathToSubject } from '../../comments/subject-path';
import { DueBadge, StatusBadge } from '../shared/badges';
import { addressOf, placeOf } from '../shared/place';
import { TaskButton } from './completion';

const { Field } = viewFields('tasks');

export default function TaskDetail(props: RecordProps<'tasks'>) {
  const task = props.record;
  const { subject, property, due_date, status } = task;

  return (
    <DetailPage
      title={task.title}
      subtitle={task.task_number}
      badge={<StatusBadge status={status} />}
      actions={
        <>
          <TaskButton task={task} variant={status === 'done' ? 'outlined' : 'contained'} />
          {!task.erased && <EditButton {...props} />}
          {task.available_actions.includes('delete') && <DeleteButton {...props} />}
        </>
      }
    >
      <FactsCard title="Task Details">
        <Fact label="Assignee" value={task.assignee?.name ?? 'Nobody'} />
        <Fact label="Due" value={due_date && <DueBadge day={due_date} status={status} />} />
        {task.completed_on && <Field record={task} source="completed_on" />}
        {subject && (
          <Fact
            label="About"
            value={
              <PageLink to={pathToSubject(subject)}>
                <LinkedName link={subject} />
              </PageLink>
            }
          />
        )}
        {property && <Fact label="Place" value={placeOf(task)} />}
        {property && <Fact label="Address" value={addressOf(property)} double />}
        {task.description && <Field record={task} source="description" wide />}
      </FactsCard>
    </DetailPage>
  );
}
