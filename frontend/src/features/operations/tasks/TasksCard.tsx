import { Box, Button } from '@mui/material';
import { useState } from 'react';
import { useAllRecords } from '../../../api/reads';
import { CreateButton } from '../../../records/form/form-buttons';
import { LoadFailure } from '../../../records/LoadFailure';
import type { RecordProps } from '../../../records/registry/definitions';
import { mayAccess, resourceOf } from '../../../records/registry/registry';
import { DetailCard } from '../../../ui/cards/DetailCard';
import { pathTo } from '../../../ui/paths';
import { DueBadge } from '../shared/badges';
import { TaskTick } from './completion';
import { Row, RowList } from './Row';

/** Without tasks the card is only its heading, which then needs no line under it. */
const headingOnly = { '& section > div': { border: 0 } };

function Tasks({ resource, record }: RecordProps) {
  const [showsDone, setShowsDone] = useState(false);
  const filter = { entity_id: record.id };
  const { data = [], error, refetch } = useAllRecords('tasks', filter, { sortBy: 'due_date' });
  const done = data.filter(({ status }) => status === 'done');
  const shown = [...data.filter(({ status }) => status !== 'done'), ...(showsDone ? done : [])];
  const isErasedPerson = resourceOf(resource).isErasable && 'erased' in record && record.erased;
  const takesTasks = mayAccess('tasks', 'create') && !isErasedPerson;
  if (data.length === 0 && !takesTasks) return null;

  const actions = (
    <div>
      {done.length > 0 && (
        <Button size="small" color="inherit" onClick={() => setShowsDone(!showsDone)}>
          {showsDone ? 'Hide' : 'Show'} {done.length} Done
        </Button>
      )}
      {takesTasks && (
        <CreateButton resource="tasks" defaults={{ ...filter, entity_type: resource }}>
          Add Task
        </CreateButton>
      )}
    </div>
  );

  return (
    <Box sx={shown.length === 0 && !error ? headingOnly : undefined}>
      <DetailCard title="Tasks" action={actions} flush>
        {error && <LoadFailure error={error} onRetry={refetch} />}
        <RowList>
          {shown.map((task) => (
            <Row
              key={task.id}
              lead={<TaskTick task={task} />}
              title={task.title}
              to={pathTo('tasks', task.id)}
              details={[
                task.due_date && <DueBadge day={task.due_date} status={task.status} />,
                task.assignee?.name ?? 'Unassigned',
              ]}
            />
          ))}
        </RowList>
      </DetailCard>
    </Box>
  );
}

/** The tasks about a record. A task cannot be about another task. */
export default function TasksCard(props: RecordProps) {
  return props.resource !== 'tasks' && <Tasks {...props} />;
}
