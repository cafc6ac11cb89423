import { addDays, type Day } from '#common/calendar';
import { action } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { CalendarDay, lookUpRecords, RecordTypes } from '#platform/records';
import { AssigneeReference, checkAssignee, staffRecord } from '#modules/administration';
import { followUpRecord, type FollowUpEventType, type FollowUpFields } from './follow-up.js';

const MAX_SNOOZE_DAYS = 366;

@Requires('write')
class NotificationCommand {
  /** Supplied by the route, which finds it among the caller's notifications. */
  notification!: Pick<FollowUpFields, 'notification_id' | 'kind' | 'entity_id'>;
}

export class AssignNotification extends NotificationCommand {
  @AssigneeReference() assignee_id?: string | null;
}

export class SnoozeNotification extends NotificationCommand {
  @CalendarDay('Until', { required: true, description: 'The day on which it comes back' })
  until!: Day;
}

export class UnsnoozeNotification extends NotificationCommand {}

/** Records a new value on the notification's follow-up, which the first change creates. */
async function change(
  work: UnitOfWork,
  { notification }: NotificationCommand,
  type: FollowUpEventType,
  [field, value]: ['assignee_id' | 'snoozed_until', string | null],
): Promise<string[]> {
  const row = await work.db
    .selectFrom('follow_ups')
    .select('id')
    .where('notification_id', '=', notification.notification_id)
    .executeTakeFirst();
  const followUp = row && (await work.load(followUpRecord, row));
  if ((followUp?.state[field] ?? null) === value) return [];

  const data = { [field]: value };
  const changed = followUp
    ? work.record(followUpRecord, followUp.id, [{ type, data }])
    : await work.create(followUpRecord, { type, data: { ...notification, ...data } });
  return [changed.id];
}

const assign = action(
  AssignNotification,
  async (work, command, types) => {
    const { assignee_id: id, notification } = command;
    if (!id) return change(work, command, 'NotificationUnassigned', ['assignee_id', null]);

    await checkAssignee(work, 'write', command);
    const { name, role } = (await work.load(staffRecord, { id })).state;
    const visible = await lookUpRecords(work.db, types, [notification.entity_id], role);
    if (visible.size === 0) throw new InvalidInput({ assignee_id: `${name} may not see this` });

    return change(work, command, 'NotificationAssigned', ['assignee_id', id]);
  },
  { inject: [RecordTypes] },
);

const snooze = action(SnoozeNotification, (work, command) => {
  const { until } = command;
  if (until <= work.today || until > addDays(work.today, MAX_SNOOZE_DAYS)) {
    throw new InvalidInput({ until: 'Choose a day after today, and within a year' });
  }
  return change(work, command, 'NotificationSnoozed', ['snoozed_until', until]);
});

const unsnooze = action(UnsnoozeNotification, (work, command) =>
  change(work, command, 'NotificationUnsnoozed', ['snoozed_until', null]),
);

export const commandHandlers = [assign, snooze, unsnooze].map(({ handler }) => handler);
