import { endSessionsOf } from '#platform/auth';
import { action, CorrectionOf, RecordCommand } from '#platform/define';
import { Requires } from '#platform/eventing';
import { checkAnAdministratorRemains, checkEmailIsFree } from './rules.js';
import { correctionEvents, StaffFields, staffRecord } from './staff.js';

@Requires('administer')
class CorrectStaff extends CorrectionOf(StaffFields) {}

export const correctStaff = action(CorrectStaff, async (work, command) => {
  const { id, state } = await work.load(staffRecord, command);
  if (command.email) await checkEmailIsFree(work, command.email, id);

  const member = work.record(staffRecord, id, correctionEvents(state, command));
  await checkAnAdministratorRemains(work, member);
  return id;
});

@Requires('administer')
class DeactivateStaff extends RecordCommand {}

export const deactivate = action(DeactivateStaff, async (work, command) => {
  const { id, state } = await work.load(staffRecord, command);
  if (state.isDeactivated) return id;

  const member = work.record(staffRecord, id, [{ type: 'StaffDeactivated', data: {} }]);
  await checkAnAdministratorRemains(work, member);
  await endSessionsOf(work.db, id);
  return id;
});

@Requires('administer')
class ReactivateStaff extends RecordCommand {}

export const reactivate = action(ReactivateStaff, async (work, command) => {
  const { id, state } = await work.load(staffRecord, command);
  if (!state.isDeactivated) return id;

  work.record(staffRecord, id, [{ type: 'StaffReactivated', data: {} }]);
  // A sign-in that was in progress during the deactivation may have left a session behind.
  await endSessionsOf(work.db, id);
  return id;
});
