import { sql } from 'kysely';
import { MOVE_IN_STEP_NAMES, MOVE_IN_STEPS, type MoveInStep } from '#common/move-in';
import { defineRecord } from '#platform/define';
import { Choice, Uuid, type Numbered, type RecordColumns } from '#platform/records';

export class TickFields {
  @Uuid('Tenancy', { required: true, fixed: true }) tenancy_id!: string;
  @Choice('Step', MOVE_IN_STEPS, { required: true }) step!: MoveInStep;
}

type Tick = TickFields & Numbered & { is_ticked: boolean };

/** The first event also says which step of which tenancy the record is about. */
type TickEvent =
  | { type: 'MoveInStepTicked'; data: TickFields & Numbered }
  | { type: 'MoveInStepTicked' | 'MoveInStepUnticked'; data: Record<string, never> };

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    move_in_ticks: Omit<Tick, 'number'> & RecordColumns;
  }
}

/** One step of one tenancy that staff have ticked by hand. Its last change says who did, and when. */
export const tickRecord = defineRecord({
  name: 'move-in-tick',
  table: 'move_in_ticks',
  noun: { one: 'move-in step', many: 'move-in steps' },
  displayPrefix: 'MIS',
  fields: TickFields,
  events: { MoveInStepTicked: [], MoveInStepUnticked: [] },
  evolve: (tick: Tick, { type, data }: TickEvent): Tick => ({
    ...tick,
    ...data,
    is_ticked: type === 'MoveInStepTicked',
  }),
  subjectField: 'tenancy_id',
  row: ({ tenancy_id, step, is_ticked }) => ({ tenancy_id, step, is_ticked }),
  label: ({ step }) => MOVE_IN_STEP_NAMES[step],
  searchable: () => [],
  minorRows: sql`true`,
  historyFields: {
    ticked: { label: 'Ticked', text: ({ is_ticked }) => (is_ticked ? 'Yes' : 'No') },
  },
  wording: {
    events: {
      MoveInStepTicked: 'ticked a move-in step of',
      MoveInStepUnticked: 'unticked a move-in step of',
    },
  },
});
