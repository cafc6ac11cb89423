import { COMPANY_ID } from '#common/billing';
import { action, commandClass, loadSubject } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { givenValues, type LoadedRecord } from '#platform/records';
import { checkAssignee } from '#modules/administration';
import { TaskFields, taskRecord } from '../records/task.js';

/** The id of a record's property or room: the record itself, or the one that it refers to. */
function placeOf({ type, id, state }: LoadedRecord, kind: 'property' | 'room') {
  const placeId =
    type.name === kind ? id : (Reflect.get(state, `${kind}_id`) as string | undefined);
  return placeId === COMPANY_ID ? undefined : placeId;
}

async function subjectValues(work: UnitOfWork, command: TaskFields) {
  const { entity_type, entity_id } = command;
  if (!entity_type && !entity_id) return {};
  if (!entity_type) throw new InvalidInput({ entity_type: 'Entity type is required' });
  if (!entity_id) throw new InvalidInput({ entity_id: 'Entity is required' });

  const subject = await loadSubject(
    work,
    'task',
    Object.assign(command, { entity_type, entity_id }),
  );
  return {
    entity_type: subject.type.name,
    property_id: placeOf(subject, 'property'),
    room_id: placeOf(subject, 'room'),
  };
}

export const createTask = action(commandClass('CreateTask', TaskFields), async (work, command) => {
  await checkAssignee(work, 'work', command);

  const data = { ...givenValues(TaskFields, command), ...(await subjectValues(work, command)) };
  return (await work.create(taskRecord, { type: 'TaskCreated', data })).id;
});
