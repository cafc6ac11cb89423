import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import { AGENDA_GROUPS, PRIORITIES, type AgendaGroupName, type Priority } from '#common/operations';
import { DayProperty, OptionalDay, OptionalText } from '#platform/api';
import { Colleague } from '#modules/administration';
import { RoomSummary } from '#modules/leasing';
import { Notification } from '#modules/notifications';
import { PropertySummary } from '#modules/portfolio';

const WORK_RESOURCES = ['tasks', 'tickets', 'maintenance', 'inspections'] as const;
type WorkResource = (typeof WORK_RESOURCES)[number];

/** A task, a ticket, a work order or an inspection that is still to be done. */
export class OpenWork {
  @ApiProperty({ enum: WORK_RESOURCES }) resource!: WorkResource;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ type: 'integer' }) version!: number;
  @ApiProperty({ example: 'WO-0001' }) display_id!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ example: 'in_progress' }) status!: string;
  @ApiProperty({ type: [String] }) available_actions!: string[];
  @OptionalDay() due_date!: Day | null;
  @OptionalText('HH:MM') time!: string | null;

  @ApiProperty({ enum: PRIORITIES, nullable: true, description: "A work order has its ticket's" })
  priority!: Priority | null;

  @ApiProperty({ type: PropertySummary, nullable: true }) property!: PropertySummary | null;
  @ApiProperty({ type: RoomSummary, nullable: true }) room!: RoomSummary | null;
  @ApiProperty({ type: Colleague, nullable: true }) assignee!: Colleague | null;
  @ApiProperty({ type: 'integer', description: 'Of a ticket' }) open_work_orders!: number;
  @ApiProperty({ type: 'integer', description: 'Of a ticket' }) done_work_orders!: number;
  @OptionalText() vendor_name!: string | null;
  @OptionalText('The record that a task is about, unless that is its place') subject!:
    string | null;
}

export class WorkItem {
  @ApiProperty({ type: OpenWork, nullable: true }) work!: OpenWork | null;
  @ApiProperty({ type: Notification, nullable: true }) notification!: Notification | null;

  @ApiProperty({ description: 'It was assigned to somebody who has left, or can no longer do it' })
  needs_new_owner!: boolean;
}

class WorkItems {
  @ApiProperty({ type: 'integer' }) total!: number;
  @ApiProperty({ type: [WorkItem] }) items!: WorkItem[];
}

class AgendaGroup extends WorkItems {
  @ApiProperty({ enum: AGENDA_GROUPS }) name!: AgendaGroupName;
}

export class AgendaOwner extends Colleague {
  @ApiProperty() is_vendor!: boolean;
}

class AgendaSection {
  @ApiProperty({ type: AgendaOwner, nullable: true, description: 'Null for what is unassigned' })
  owner!: AgendaOwner | null;

  @ApiProperty({ type: [AgendaGroup], description: 'Those that are not empty' })
  groups!: AgendaGroup[];
}

export class WorkAgenda {
  @DayProperty('In Singapore') today!: Day;

  @ApiProperty({ type: [AgendaSection], description: 'The unassigned, colleagues, and vendors' })
  sections!: AgendaSection[];

  @ApiProperty({ description: 'Urgent tickets that nobody has taken, whoever the owner is' })
  urgent!: WorkItems;
}
