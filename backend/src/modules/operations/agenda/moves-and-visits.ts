import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { movesBetween } from '#modules/leasing';
import { inspectionRecord } from '../records/inspection.js';
import { workOrderRecord } from '../records/work-order.js';
import type { CalendarSource } from './calendar.js';

const placeIn = (table: string) => sql`concat_ws(', ',
  (select room_number from rooms where rooms.id = ${sql.ref(`${table}.room_id`)}),
  (select property_name from properties where properties.id = ${sql.ref(`${table}.property_id`)}))`;

export function movesAndVisits(from: Day, to: Day): CalendarSource[] {
  const moves = (['move_out', 'move_in'] as const).flatMap((kind) =>
    movesBetween(kind, from, to).map(({ tenant, ...move }) => ({ ...move, kind, title: tenant })),
  );
  const visits = {
    kind: 'visit',
    type: workOrderRecord,
    where: sql`scheduled_date between ${from} and ${to} and status <> 'cancelled'`,
    day: sql`scheduled_date`,
    time: sql`scheduled_time`,
    title: sql`title`,
    place: placeIn('maintenance'),
    isDone: sql`status = 'done'`,
  };
  const inspections = {
    kind: 'inspection',
    type: inspectionRecord,
    where: sql`date between ${from} and ${to} and status <> 'cancelled'`,
    day: sql`inspections.date`,
    title: sql`label`,
    place: placeIn('inspections'),
    isDone: sql`status = 'completed'`,
  };
  return [...moves, visits, inspections];
}
