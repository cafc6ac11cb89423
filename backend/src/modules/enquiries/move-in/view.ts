import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import { MOVE_IN_STEPS, type MoveInStep } from '#common/move-in';
import { OptionalDay, OptionalId, OptionalText } from '#platform/api';

const STEP_STATUSES = ['open', 'done', 'not_needed'] as const;

export class ChecklistStep {
  @ApiProperty({ enum: MOVE_IN_STEPS }) step!: MoveInStep;
  @ApiProperty({ enum: STEP_STATUSES }) status!: (typeof STEP_STATUSES)[number];
  @ApiProperty({ description: 'What the records say of it' }) detail!: string;

  @OptionalId('The tenant, document, invoice or inspection that the detail is about')
  record_id!: string | null;

  @OptionalText() ticked_by!: string | null;

  @ApiProperty({
    type: String,
    format: 'date-time',
    nullable: true,
    description: 'Null unless it is done by a tick alone',
  })
  ticked_at!: string | null;
}

export class MoveInChecklist {
  @ApiProperty({ description: 'A new tenancy that is upcoming, or began in the last 30 days' })
  is_current!: boolean;

  @ApiProperty() is_complete!: boolean;

  @ApiProperty({
    type: Number,
    nullable: true,
    description: 'In SGD. Null without a rent and an end date',
  })
  stamp_duty!: number | null;

  @OptionalDay('Null until the agreement is signed, or if no duty is due')
  stamp_duty_due!: Day | null;
  @ApiProperty({ type: [ChecklistStep] }) steps!: ChecklistStep[];
}
