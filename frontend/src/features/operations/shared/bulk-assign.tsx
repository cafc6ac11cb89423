import { bulkCorrection } from '../../../records/bulk/bulk-actions';
import { AssigneeInput } from './inputs';
import type { WorkResource } from './next-steps';

export const bulkAssign = <Name extends WorkResource | 'tasks' | 'inspections'>(resource: Name) =>
  bulkCorrection(resource, 'assignee_id', {
    label: 'Assign',
    done: 'assigned',
    inputs: <AssigneeInput needs={resource === 'tickets' ? 'write' : 'work'} />,
  });
