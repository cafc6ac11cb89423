import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { addDays, type Day } from '#common/calendar';
import { VISIT_DAYS_AHEAD } from '#common/recurrence';
import { OptionalDay, RecordView } from '#platform/api';
import { Colleague } from '#modules/administration';
import { RoomSummary } from '#modules/leasing';
import { ContactSummary } from '#modules/people';
import { PropertySummary } from '#modules/portfolio';
import { ServiceFields } from '../records/service.js';
import { OPEN_WORK_ORDER, VISIT_DAY } from '../records/work-order.js';
import { datesWithoutVisit } from './dates-sql.js';

export class ServiceView extends RecordView(ServiceFields) {
  @ApiProperty({ example: 'SV-0001' }) service_number!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ type: RoomSummary, nullable: true }) room!: RoomSummary | null;
  @ApiProperty({ type: ContactSummary, nullable: true }) vendor!: ContactSummary | null;
  @ApiProperty({ type: Colleague, nullable: true }) assignee!: Colleague | null;

  @OptionalDay('The day of its next visit, which may not be a work order yet')
  next_date!: Day | null;

  @OptionalDay("The end of the property's last lease, after which it makes no visit")
  leased_until!: Day | null;

  @ApiProperty({ type: 'integer', description: 'The work orders that pausing it would withdraw' })
  upcoming_visits!: number;
}

const visitsFrom = (today: Day) => sql`maintenance
  where service_id = services.id and maintenance.system_deleted_at is null
    and ${VISIT_DAY} >= ${today}`;

export function nextDate(today: Day) {
  const from = sql`greatest(${today}::date, first_date)`;
  const farEnough = sql`${from} + every * 366`;
  const firstOpen = sql`
    select min(${VISIT_DAY}) from ${visitsFrom(today)} and ${OPEN_WORK_ORDER}`;

  // Every near date is a work order already, so an open one among those settles it.
  return sql<Day | null>`coalesce(
    (${firstOpen} and ${VISIT_DAY} <= ${addDays(today, VISIT_DAYS_AHEAD)}),
    least((${firstOpen}), (${datesWithoutVisit(from, farEnough)} limit 1)))`;
}

/** The open visits for which `followsService`, in `plan.ts`, is true. Keep the two in step. */
export const upcomingVisits = (today: Day) => sql<number>`(
  select count(*)::integer from ${visitsFrom(today)} and maintenance.status = 'open' and not erased
    and costed_on is null and not coalesce(maintenance.checklist @> '[{"done": true}]', false))`;
