import { ApiProperty } from '@nestjs/swagger';
import type { Feature } from '#platform/define';
import type { NotificationRule } from '#platform/records';
import { commandHandlers } from './commands.js';
import { NotificationsController } from './controller.js';
import { followUpRecord } from './follow-up.js';
import { NOTIFICATION_RULES, NotificationReader } from './notification-reader.js';
import { Notification } from './views.js';

export { findDueRecords, MAX_DUE_RECORDS } from './due-records.js';
export * from './expiry.js';
export type { FoundNotification } from './notification-reader.js';
export { Notification, NotificationReader };

/** What needs attention today, by the rules that the features declare. */
export function notificationsFeature(rules: NotificationRule[]): Feature {
  // The kinds are not yet known when the class is declared.
  ApiProperty({ enum: rules.map(({ kind }) => kind) })(Notification.prototype, 'kind');

  return {
    records: [followUpRecord],
    controllers: [NotificationsController],
    providers: [
      { provide: NOTIFICATION_RULES, useValue: rules },
      NotificationReader,
      ...commandHandlers,
    ],
  };
}
