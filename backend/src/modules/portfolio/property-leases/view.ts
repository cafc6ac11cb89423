import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { LEASE_STATUSES } from '#common/options';
import { OptionalDay, OptionalId, RecordView } from '#platform/api';
import { fieldNames, ViewFields } from '#platform/records';
import { PropertySummary } from '../records/property-summary.js';
import { CurrentRent, RentChanges, type RentChangeView } from '../rent-changes.js';
import { PropertyLeaseFields } from './property-lease.js';

/** A lease as its property shows it. */
export class LeaseSummary extends ViewFields(PropertyLeaseFields) {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiProperty({ example: 'L-0001' }) lease_id!: string;
  @CurrentRent() current_rent!: number;
  @RentChanges() rent_changes!: RentChangeView[];

  @OptionalDay('While it is unpaid') stamp_duty_due_date!: Day | null;
  @OptionalId() stamp_duty_bill_id!: string | null;
  @OptionalDay() handed_back_on!: Day | null;
}

export const LEASE_COLUMNS = [
  'property_leases.id',
  'property_leases.version',
  'property_leases.display_id as lease_id',
  'stamp_duty_due_date',
  'stamp_duty_bill_id',
  'handed_back_on',
  'rent_changes',
  ...fieldNames(PropertyLeaseFields),
] as const;

/** Orders a property's leases so that the current one is first, else the next, else the last. */
export function shownLeaseFirst(today: Day) {
  return sql`end_date < ${today}::date, abs(end_date - ${today}::date)`;
}

export class PropertyLeaseView extends RecordView(PropertyLeaseFields) {
  @ApiProperty({ example: 'L-0001' }) lease_id!: string;
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property!: PropertySummary;
  @ApiProperty({ enum: LEASE_STATUSES }) status!: string;
  @CurrentRent() current_rent!: number;
  @RentChanges() rent_changes!: RentChangeView[];

  @OptionalDay('While it is unpaid') stamp_duty_due_date!: Day | null;
  @OptionalId() stamp_duty_bill_id!: string | null;
  @OptionalDay() handed_back_on!: Day | null;
}
