import { Controller, type Type } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { roleAllows } from '#common/permissions';
import { ActionRoute, QueryCache, ReadRoute, Submitted, type Submission } from '#platform/api';
import { SignedIn, type Caller } from '#platform/auth';
import { Conflict, NotFound } from '#platform/errors';
import { Dispatcher } from '#platform/eventing';
import { Disks } from '#platform/storage';
import { BackupMonitor } from '#modules/backups';
import { alertsAbout, type Alert } from './alerts.js';
import { AssignNotification, SnoozeNotification, UnsnoozeNotification } from './commands.js';
import { MAX_DUE_RECORDS } from './due-records.js';
import { NotificationReader } from './notification-reader.js';
import { Notification, Notifications } from './views.js';

@ApiTags('home')
@Controller('notifications')
export class NotificationsController {
  constructor(
    private readonly reader: NotificationReader,
    private readonly dispatcher: Dispatcher,
    private readonly cache: QueryCache,
    private readonly disks: Disks,
    private readonly backups: BackupMonitor,
  ) {}

  @ReadRoute('', Notifications, 'What needs attention today, most important first')
  async read(@SignedIn() caller: Caller): Promise<Notifications> {
    const { role } = caller;
    const due = await this.cache.get({ name: 'notifications', role }, () => this.readDue(caller));
    return { ...due, alerts: roleAllows(role, 'administer') ? await this.readAlerts() : [] };
  }

  @ActionRoute('assign', AssignNotification, Notification)
  assign(@Submitted() submission: Submission, @SignedIn() caller: Caller) {
    return this.submit(AssignNotification, submission, caller);
  }

  @ActionRoute('snooze', SnoozeNotification, Notification)
  snooze(@Submitted() submission: Submission, @SignedIn() caller: Caller) {
    return this.submit(SnoozeNotification, submission, caller);
  }

  @ActionRoute('unsnooze', UnsnoozeNotification, Notification)
  unsnooze(@Submitted() submission: Submission, @SignedIn() caller: Caller) {
    return this.submit(UnsnoozeNotification, submission, caller);
  }

  /** A disk fills and a backup fails without any event, so alerts are not cached. */
  private async readAlerts(): Promise<Alert[]> {
    const [disks, { problem }] = await Promise.all([this.disks.read(), this.backups.read()]);
    return [...alertsAbout(disks), ...(problem ? [problem] : [])];
  }

  private async readDue(caller: Caller) {
    const all = await this.reader.findAll(caller);
    const awake = all.filter(({ snoozed_until }) => !snoozed_until);
    const snoozed = all.filter(({ snoozed_until }) => snoozed_until);

    return {
      total: awake.length,
      items: await this.reader.describe(awake.slice(0, MAX_DUE_RECORDS), caller),
      minor_total: awake.filter(({ is_minor }) => is_minor).length,
      snoozed_total: snoozed.length,
      snoozed: await this.reader.describe(snoozed.slice(0, MAX_DUE_RECORDS), caller),
    };
  }

  private async submit(command: Type<object>, { key, body, context }: Submission, caller: Caller) {
    const find = async () =>
      (await this.reader.findAll(caller)).find(({ id }) => id === key?.toLowerCase());

    const found = await find();
    if (!found) throw new NotFound('This notification has changed, or its reason has gone');
    if (found.is_about_work) throw new Conflict('This lasts until somebody takes the work itself');

    const notification = {
      notification_id: found.id,
      kind: found.kind,
      entity_id: found.record_id,
    };
    await this.dispatcher.dispatch(command, body, context, { notification });
    return (await this.reader.describe([(await find()) ?? found], caller))[0];
  }
}
