import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import {
  INSPECTION_KINDS,
  INSPECTION_NAMES,
  INSPECTION_STATUSES,
  type InspectionKind,
} from '#common/inspections';
import { defineRecord, type SealedRowOf } from '#platform/define';
import {
  CalendarDay,
  Choice,
  Notes,
  Reference,
  Status,
  type Numbered,
  type OneOf,
} from '#platform/records';
import { AssigneeReference } from '#modules/administration';
import { roomRecord, tenancyRecord } from '#modules/leasing';
import { PropertyReference } from '#modules/portfolio';

export class InspectionFields {
  @Reference('Tenancy', tenancyRecord, { parent: true }) tenancy_id!: string;
  @Choice('Kind', INSPECTION_KINDS, { required: true, fixed: true }) kind!: InspectionKind;

  @CalendarDay('Date', {
    description: 'Unless given, the day of the move, or today if that is past',
  })
  date?: Day | null;

  @AssigneeReference() assignee_id?: string | null;
  @Notes('Notes') notes?: string | null;

  @PropertyReference({ required: true, copiedFrom: 'tenancy_id' }) property_id!: string;
  @Reference('Room', roomRecord, { required: true, copiedFrom: 'tenancy_id' }) room_id!: string;

  @Reference('First tenancy', tenancyRecord, {
    readOnly: true,
    description: 'The tenancy with which the stay in this room began',
  })
  stay_id!: string;

  @Status(INSPECTION_STATUSES) status!: OneOf<typeof INSPECTION_STATUSES>;

  @CalendarDay('Inspected on', { readOnly: true, description: 'It is kept on reopening' })
  completed_on?: Day | null;
}

export type Inspection = InspectionFields & Numbered;

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    inspections: SealedRowOf<InspectionFields>;
  }
}

export const OPEN_INSPECTION = sql`status in ('open', 'in_progress')`;

/** The state of a room at the start or the end of a stay. Its findings are in its items. */
export const inspectionRecord = defineRecord({
  name: 'inspection',
  table: 'inspections',
  displayPrefix: 'INS',
  fields: InspectionFields,
  deletable: true,
  sealed: { notes: null },
  label: ({ kind }) => INSPECTION_NAMES[kind],
  searchable: ({ kind, notes }) => [INSPECTION_NAMES[kind], notes],
  wording: { byDisplayId: true, preposition: 'for', events: { InspectionCreated: 'planned' } },
  assignment: { field: 'assignee_id' },
  workflow: {
    initial: 'open',
    lockedIn: ['completed'],
    transitions: {
      start: { from: ['open'], to: 'in_progress', event: 'InspectionStarted', permission: 'work' },
      complete: {
        from: ['open', 'in_progress'],
        to: 'completed',
        event: 'InspectionCompleted',
        internal: true,
      },
      cancel: { from: ['open', 'in_progress'], to: 'cancelled', event: 'InspectionCancelled' },
      reopen: { from: ['completed', 'cancelled'], to: 'in_progress', event: 'InspectionReopened' },
    },
  },
});
