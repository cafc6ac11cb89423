import { ApiProperty, ApiSchema } from '@nestjs/swagger';
import { formatMonth, type Month } from '#common/months';
import { defineRecord } from '#platform/define';
import { CalendarMonth, Reference, type Numbered, type RecordColumns } from '#platform/records';
import type { Reversal } from '#modules/journal';
import { tenancyRecord } from '#modules/leasing';
import { VOID_HISTORY_FIELD, voidColumns } from './posting.js';

export class RentRunFields {
  @CalendarMonth('Month', { required: true, description: 'The last month to bill' }) month!: Month;

  @Reference('Tenancy', tenancyRecord, { description: 'Bills this tenancy alone, and no lease' })
  tenancy_id?: string | null;
}

/** A tenancy or lease that a run skips, because too many months would be billed at once. */
@ApiSchema({ name: 'PassedOver' })
export class SkippedContract {
  @ApiProperty({ enum: ['tenancies', 'property-leases'] }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'T-0001' }) reference!: string;
  @ApiProperty({ example: 'Marina Court, CMR01' }) place!: string;
  @ApiProperty({ type: 'integer' }) months!: number;
}

/** Invoices and bills name their run in `run_id`. The next run finishes an interrupted one. */
export interface RentRun extends RentRunFields, Numbered {
  /** The schedule started it. */
  automatic?: true;
  finished?: boolean;
  passed_over?: SkippedContract[];
  /** Set when voiding begins. Voiding takes many commits and can be interrupted. */
  voided?: Reversal;
  void_finished?: boolean;
}

type RentRunEvent =
  | { type: 'RentRunStarted'; data: RentRun }
  | { type: 'RentRunFinished'; data: Pick<RentRun, 'finished' | 'passed_over'> }
  | { type: 'RentRunVoidStarted'; data: Pick<RentRun, 'voided'> }
  | { type: 'RentRunVoided'; data: Pick<RentRun, 'void_finished'> };

function rowOf(run: RentRun) {
  return {
    month: run.month,
    tenancy_id: run.tenancy_id ?? null,
    automatic: run.automatic ?? false,
    finished: run.finished ?? false,
    passed_over: run.passed_over ?? [],
    ...voidColumns(run),
    void_finished: run.void_finished ?? false,
  };
}

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    rent_runs: ReturnType<typeof rowOf> & RecordColumns;
  }
}

export const rentRunRecord = defineRecord({
  name: 'rent-run',
  table: 'rent_runs',
  wording: { events: { RentRunVoidStarted: 'began to void' } },
  displayPrefix: 'RUN',
  fields: RentRunFields,
  events: { RentRunStarted: [], RentRunFinished: [], RentRunVoidStarted: [], RentRunVoided: [] },
  evolve: (run: RentRun, event: RentRunEvent): RentRun => ({ ...run, ...event.data }),

  row: rowOf,
  label: ({ month }) => formatMonth(month),
  searchable: () => [],
  historyFields: VOID_HISTORY_FIELD,
});
