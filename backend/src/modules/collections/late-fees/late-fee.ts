import type { Day } from '#common/calendar';
import type { Cents } from '#common/money';
import { formatMonth, type Month } from '#common/months';
import { defineRecord, type RowOf } from '#platform/define';
import {
  CalendarDay,
  CalendarMonth,
  Money,
  Reference,
  Text,
  type Numbered,
} from '#platform/records';
import { invoiceRecord } from '#modules/billing';
import { tenancyRecord } from '#modules/leasing';
import { PropertyReference } from '#modules/portfolio';

export class LateFeeFields {
  @Reference('Tenancy', tenancyRecord, { parent: true }) tenancy_id!: string;
  @PropertyReference({ copiedFrom: 'tenancy_id' }) property_id!: string;

  @CalendarMonth('Rent month', { required: true, description: 'The month that the rent is for' })
  month!: Month;

  @Reference('Rent invoice', invoiceRecord, { required: true }) rent_invoice_id!: string;

  @Reference('Fee invoice', invoiceRecord, { description: 'Null if it was never charged' })
  invoice_id?: string | null;

  @CalendarDay('Date', { required: true, description: 'When it was charged, or else waived' })
  date!: Day;

  @Money('Overdue rent') overdue_rent?: Cents | null;
  @Money('Fee', { description: 'Null if it was waived before it was due' }) amount?: Cents | null;
  @CalendarDay('Waived on') waived_on?: Day | null;
  @Text('Waived because') waive_reason?: string | null;
}

export type LateFee = LateFeeFields & Numbered;

type LateFeeEvent =
  | { type: 'LateFeeCharged' | 'LateFeeForgone'; data: LateFee }
  | { type: 'LateFeeWaived'; data: Pick<LateFee, 'waived_on' | 'waive_reason'> };

declare module '../../../platform/storage/database/tables.js' {
  interface Tables {
    late_fees: RowOf<LateFeeFields>;
  }
}

/**
 * Says that a month's rent has had its fee, charged or waived. The fee's invoice posts the money.
 * There is one for a tenancy and month, so no void or credit of either invoice brings a fee back.
 */
export const lateFeeRecord = defineRecord({
  name: 'late-fee',
  table: 'late_fees',
  displayPrefix: 'FEE',
  fields: LateFeeFields,
  events: { LateFeeCharged: [], LateFeeForgone: [], LateFeeWaived: [] },
  evolve: (fee: LateFee, event: LateFeeEvent): LateFee => ({ ...fee, ...event.data }),
  wording: { byDisplayId: true, preposition: 'for', events: { LateFeeForgone: 'waived' } },
  label: ({ month }) => `Late fee on the rent for ${formatMonth(month)}`,
  searchable: ({ waive_reason }) => [waive_reason],
});
