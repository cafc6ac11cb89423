import { roleAllows } from '#common/permissions';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { Reference } from '#platform/records';
import { staffRecord } from './staff.js';

export const AssigneeReference = () =>
  Reference('Assignee', staffRecord, { description: 'One of `/api/colleagues`' });

interface Assigned {
  assignee_id?: string | null;
}

/** Refuses a new assignee who could not do the work. `needs` is the permission that the work takes. */
export async function checkAssignee(
  work: UnitOfWork,
  needs: 'work' | 'write',
  { assignee_id }: Assigned,
  before?: Assigned,
): Promise<void> {
  if (!assignee_id || assignee_id === before?.assignee_id) return;

  const { name, role, isDeactivated } = (await work.load(staffRecord, { id: assignee_id })).state;
  if (isDeactivated) throw new InvalidInput({ assignee_id: `${name} has been deactivated` });
  if (roleAllows(role, needs)) return;

  const advice = roleAllows(role, 'work') ? '. Give them a work order instead' : '';
  throw new InvalidInput({
    assignee_id: `${name} has the role ${role}, which cannot do this${advice}`,
  });
}
