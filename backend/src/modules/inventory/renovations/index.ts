import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { RENOVATION_STATUSES } from '#common/inventory';
import { byColumn, byText, flagFilter, idFilter, RecordView } from '#platform/api';
import { defineResource } from '#platform/define';
import { idsOf, RECORD_TIMES, type NotificationRule, type ReportingView } from '#platform/records';
import type { Db } from '#platform/storage';
import { Dollars, money, oneOf } from '#modules/billing';
import { recordsAtPlaces } from '#modules/documents';
import { RenovationFields, renovationRecord, RoomSummary } from '#modules/leasing';
import { byPropertyName, propertyMatches, PropertySummary } from '#modules/portfolio';
import { ordersThatHad } from '../records/procurement.js';
import { COMMITTED, REMAINING, SPENT, warnOfOverspending } from './budget.js';
import { renovationDeletionRule, validateRenovation, warnOfOpenOrders } from './rules.js';

class RenovationView extends RecordView(RenovationFields) {
  @ApiProperty({ example: 'REN-0001' }) renovation_number!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ type: [RoomSummary] }) rooms!: RoomSummary[];
  @Dollars('Its bills, less their credit notes') spent!: number;
  @Dollars('What its orders have approved, and is still to come') committed!: number;
  @Dollars('The budget, less what is spent and committed') remaining!: number;
}

const IS_OPEN = sql`(status in ('planned', 'in_progress'))`;

/** Its rooms are offered again after its end date, whether or not they are ready. */
const overdue: NotificationRule = {
  kind: 'renovation_overdue',
  type: renovationRecord,
  due: sql`end_date`,
  reason: sql`(select label from properties where id = property_id) || ' shows its rooms as free again'`,
  importance: () => sql`55`,
  where: (today) => sql`${IS_OPEN} and end_date < ${today}`,
  message: (due) => `Renovation was to end on ${due}`,
};

/** For `as_of`. Any bill of the property that has changed may have belonged to it once. */
async function billsAndOrders(db: Db, id: string): Promise<string[]> {
  const propertyId = sql`(select property_id from renovations where id = ${id})`;
  const { rows } = await sql<{ id: string }>`
    select id from bills where property_id = ${propertyId} and (renovation_id = ${id} or version > 1)
    union all ${ordersThatHad({ renovation_id: id })}`.execute(db);
  return idsOf(rows);
}

const reportingView: ReportingView = {
  name: 'renovations',
  comment: 'Works at a property, against their budget',
  columns: {
    id: ['uuid', 'The key'],
    display_id: ['text', 'Such as REN-0001'],
    property_id: ['uuid', 'In properties'],
    title: ['text', 'What is being done'],
    status: oneOf(RENOVATION_STATUSES),
    start_date: ['date', 'Its first day'],
    end_date: ['date', 'Its last day, as planned'],
    completed_on: ['date', 'Null until it is completed'],
    budget: money('As planned'),
    spent: money('Its bills, less their credit notes'),
    committed: money('What its orders have approved, and is still to come'),
    remaining: money('The budget, less what is spent and committed'),
    ...RECORD_TIMES,
  },
  query: sql`
    select *, ${SPENT} as spent, ${COMMITTED} as committed, ${REMAINING} as remaining
    from renovations where system_deleted_at is null`,
};

export const renovations = defineResource(renovationRecord, {
  view: RenovationView,
  displayIdField: 'renovation_number',
  select: (query) =>
    query.select([
      RoomSummary.selectAll(sql`renovations.room_ids`).as('rooms'),
      SPENT.as('spent'),
      COMMITTED.as('committed'),
      REMAINING.as('remaining'),
    ]),
  related: billsAndOrders,
  sorts: {
    title: byText('title'),
    status: () => sql`array_position(${RENOVATION_STATUSES}::text[], status)`,
    start_date: byColumn('start_date'),
    end_date: byColumn('end_date'),
    budget: byColumn('budget'),
    spent: () => SPENT,
    committed: () => COMMITTED,
    remaining: () => REMAINING,
    property_name: byPropertyName,
  },
  filters: {
    is_open: flagFilter(() => IS_OPEN),
    room_id: { ...idFilter('room_id'), where: (ids) => sql`room_ids && ${ids}::uuid[]` },
  },
  alsoMatches: (pattern) => [propertyMatches(pattern)],

  validate: validateRenovation,
  changeHandlers: [warnOfOverspending, warnOfOpenOrders],
  deletionRules: [renovationDeletionRule],
  notifications: [overdue],
  extensions: [recordsAtPlaces.extend(sql`select id, property_id from renovations`)],
  reporting: [reportingView],
});
