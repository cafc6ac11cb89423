import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import { OptionalDay } from '#platform/api';
import { RecordPointer } from '#platform/records';
import { Colleague } from '#modules/administration';
import { Alert } from './alerts.js';
import { MAX_DUE_RECORDS } from './due-records.js';

export class Notification {
  @ApiProperty({ format: 'uuid', description: 'Of this occurrence. A later one has another' })
  id!: string;

  @ApiProperty() kind!: string;
  @ApiProperty({ example: 'Tenancy expires on 31 Jan 2027' }) message!: string;
  @ApiProperty({ example: 'CMR01, Marina Court' }) subject!: string;
  @ApiProperty({ type: String, format: 'date', nullable: true }) due_date!: Day | null;
  @ApiProperty() overdue!: boolean;
  @ApiProperty() record!: RecordPointer;
  @ApiProperty({ type: Number, nullable: true, description: 'In dollars' }) amount!: number | null;
  @ApiProperty({ type: 'integer', minimum: 0, maximum: 100 }) importance!: number;
  @ApiProperty({ description: 'A trifle, such as a debt under $10' }) is_minor!: boolean;

  @ApiProperty({ description: 'About a record that is itself assigned, so it takes no action' })
  is_about_work!: boolean;

  @ApiProperty({ type: Colleague, nullable: true }) assignee!: Colleague | null;
  @OptionalDay('The day on which it comes back') snoozed_until!: Day | null;
}

export class Notifications {
  @ApiProperty({ type: 'integer', description: 'Without those that are snoozed' }) total!: number;
  @ApiProperty({ type: [Notification], maxItems: MAX_DUE_RECORDS }) items!: Notification[];
  @ApiProperty({ type: 'integer', description: 'The trifles in `total`' }) minor_total!: number;
  @ApiProperty({ type: 'integer' }) snoozed_total!: number;
  @ApiProperty({ type: [Notification], maxItems: MAX_DUE_RECORDS }) snoozed!: Notification[];

  @ApiProperty({ type: [Alert], description: 'For administrators only. Not counted in `total`' })
  alerts!: Alert[];
}
