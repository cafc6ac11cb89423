import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '../../../../../common/calendar.js';
import { formatMonth, type Month } from '../../../../../common/months.js';
import {
  CalendarMonth,
  Conflict,
  displayIdOf,
  type Folded,
  type Numbered,
  type RecordColumns,
  type RecordType,
} from '../../../platform/index.js';
import type { Reversal } from '../../journal/index.js';

export class RentRunFields {
  @CalendarMonth('Month', { required: true, description: 'The last month to bill' }) month!: Month;
}

/** A tenancy or lease that a run does not bill, because it would get too many months at once. */
export class PassedOver {
  @ApiProperty({ enum: ['tenancies', 'property-leases'] }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'T-0001' }) reference!: string;
  @ApiProperty({ example: 'Marina Court, CMR01' }) place!: string;
  @ApiProperty({ type: 'integer' }) months!: number;
}

/** Its invoices and bills name it. One that was cut off is finished by any later run. */
export interface RentRun extends RentRunFields, Numbered {
  finished?: boolean;
  passed_over?: PassedOver[];
  /** Set when the voiding begins. It takes many commits, and can be cut off. */
  voided?: Reversal;
  void_finished?: boolean;
}

type RentRunEvent =
  | { type: 'RentRunStarted'; data: RentRun }
  | { type: 'RentRunFinished'; data: Pick<RentRun, 'finished' | 'passed_over'> }
  | { type: 'RentRunVoidStarted'; data: Pick<RentRun, 'voided'> }
  | { type: 'RentRunVoided'; data: Pick<RentRun, 'void_finished'> };

interface RentRunRow extends RentRunFields {
  finished: boolean;
  passed_over: PassedOver[];
  voided_on: Day | null;
  void_reason: string | null;
  void_finished: boolean;
}

declare module '../../../platform/database/tables.js' {
  interface Tables {
    rent_runs: RentRunRow & RecordColumns;
  }
}

export function checkNotVoided(run: Folded<RentRun>): void {
  if (run.state.voided) throw new Conflict(`${displayIdOf(run)} has been voided`);
}

export const rentRunRecord: RecordType<RentRun, RentRunEvent> = {
  name: 'rent-run',
  noun: { one: 'rent run', many: 'rent runs' },
  displayPrefix: 'RUN',
  fields: RentRunFields,
  events: { RentRunStarted: [], RentRunFinished: [], RentRunVoidStarted: [], RentRunVoided: [] },
  evolve: (run, event) => ({ ...run, ...event.data }),

  table: 'rent_runs',
  row: (run): RentRunRow => ({
    month: run.month,
    finished: run.finished ?? false,
    passed_over: run.passed_over ?? [],
    voided_on: run.voided?.date ?? null,
    void_reason: run.voided?.reason ?? null,
    void_finished: run.void_finished ?? false,
  }),
  resource: () => 'rent-runs',
  label: ({ month }) => formatMonth(month),
  searchable: () => [],
  summaries: {
    void_reason: { label: 'Voided because', text: ({ voided }) => voided?.reason ?? null },
  },
};
