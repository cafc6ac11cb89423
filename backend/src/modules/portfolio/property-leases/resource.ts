import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Day } from '../../../../../common/calendar.js';
import { LEASE_STATUSES, STAMP_DUTY_STATUSES } from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  choiceFilter,
  fieldNames,
  idFilter,
  RecordView,
  Shown,
  SYSTEM_COLUMNS,
  type Resource,
} from '../../../platform/index.js';
import { periodStatus } from '../period.js';
import {
  byPropertyName,
  propertyMatches,
  propertySummary,
  PropertySummary,
} from '../properties/summary.js';
import { PropertyLeaseFields } from './fields.js';
import { propertyLeaseRecord } from './projection.js';

/** A lease as its property shows it. */
export class LeaseSummary extends Shown(PropertyLeaseFields) {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiProperty({ example: 'L-0001' }) lease_id!: string;

  @ApiProperty({ type: String, format: 'date', nullable: true, description: 'While it is unpaid' })
  stamp_duty_due_date!: Day | null;
}

export const LEASE_COLUMNS = [
  'property_leases.id',
  'property_leases.version',
  'property_leases.display_id as lease_id',
  'stamp_duty_due_date',
  ...fieldNames(PropertyLeaseFields),
] as const;

/** Orders a property's leases so that the current one is first, else the next, else the last. */
export function shownLeaseFirst(today: Day) {
  return sql`end_date < ${today}::date, abs(end_date - ${today}::date)`;
}

/** Running leases, the next to expire first; then those to come; then ended ones, latest first. */
function mostPressingFirst(today: Day) {
  return sql`row(end_date < ${today}::date, start_date > ${today}::date, abs(end_date - ${today}::date))`;
}

export class PropertyLeaseView extends RecordView(PropertyLeaseFields) {
  @ApiProperty({ example: 'L-0001' }) lease_id!: string;
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ enum: LEASE_STATUSES }) status!: string;

  @ApiProperty({ type: String, format: 'date', nullable: true, description: 'While it is unpaid' })
  stamp_duty_due_date!: Day | null;
}

export const propertyLeases: Resource<PropertyLeaseView> = {
  name: 'property-leases',
  type: propertyLeaseRecord,
  view: PropertyLeaseView,
  displayIdField: 'lease_id',
  fixedFields: ['property_id'],
  sorts: {
    property_name: byPropertyName,
    start_date: byColumn('start_date'),
    end_date: byColumn('end_date'),
    monthly_rent: byColumn('monthly_rent'),
    stamp_duty_amount: byColumn('stamp_duty_amount'),
    stamp_duty_status: byColumn('stamp_duty_status'),
    stamp_duty_due_date: byColumn('stamp_duty_due_date'),
    status: mostPressingFirst,
  },
  filters: {
    property_id: idFilter('property_id'),
    status: choiceFilter(periodStatus, LEASE_STATUSES),
    stamp_duty_status: choiceFilter('stamp_duty_status', STAMP_DUTY_STATUSES),
  },
  alsoMatches: (pattern) => [propertyMatches(pattern)],

  select: (db, ids, today) =>
    db
      .selectFrom('property_leases')
      .select([...SYSTEM_COLUMNS, 'display_id as lease_id', ...fieldNames(PropertyLeaseFields)])
      .select(['property_id', propertySummary('property_leases.property_id').as('property')])
      .select(['stamp_duty_due_date', periodStatus(today).as('status')])
      .where('id', '=', anyOf(ids)),
};
