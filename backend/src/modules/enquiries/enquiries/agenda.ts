import { sql } from 'kysely';
import { addDays } from '#common/calendar';
import type { NotificationRule } from '#platform/records';
import { calendarSources } from '#modules/operations';
import { enquiryRecord } from '../records/enquiry.js';

export const viewingsInCalendar = calendarSources.extend((from, to) => [
  {
    kind: 'viewing',
    type: enquiryRecord,
    where: sql`viewing_date between ${from} and ${to} and status <> 'lost'`,
    day: sql`viewing_date`,
    time: sql`viewing_time`,
    title: sql`label`,
    place: sql`(
      select room_number || ', ' || property_name
      from rooms join properties on properties.id = property_id where rooms.id = enquiries.room_id)`,
    isDone: sql`status <> 'viewing'`,
  },
]);

/** Staff know of the enquiries that they logged themselves. Any change counts as an answer. */
const newEnquiry: NotificationRule = {
  kind: 'enquiry_received',
  type: enquiryRecord,
  permission: 'write',
  importance: () => sql`60`,
  where: () => sql`status = 'new' and system_created_by is null and version = 1`,
  message: () => 'New enquiry from the public page',
};

const holdExpiry: NotificationRule = {
  kind: 'hold_expiry',
  type: enquiryRecord,
  permission: 'write',
  due: sql`hold_until`,
  importance: () => sql`60`,
  where: (today) => sql`status = 'held' and hold_until <= ${addDays(today, 1)}`,
  message: (due, isOverdue) =>
    isOverdue ? `Hold ended on ${due}, and the room is free again` : `Hold ends on ${due}`,
};

export const enquiryNotifications = [newEnquiry, holdExpiry];
