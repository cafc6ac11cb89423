import { formatCents } from '../../../../../common/money.js';
import {
  storedValues,
  type RecordColumns,
  type RecordType,
  type Stored,
} from '../../../platform/index.js';
import { journalPart } from '../../journal/index.js';
import { tenancyRecord } from '../../leasing/index.js';
import {
  ALLOCATION_SUMMARY,
  postingColumns,
  VOID_SUMMARY,
  type PostingColumns,
} from '../postings/posting.js';
import {
  ADJUSTMENT_NAMES,
  AdjustmentFields,
  entriesOf,
  evolve,
  type Adjustment,
  type AdjustmentEvent,
} from './adjustment.js';

interface AdjustmentRow extends Stored<AdjustmentFields>, PostingColumns {
  tenancy_id: string;
  bill_id: string | null;
}

declare module '../../../platform/database/tables.js' {
  interface Tables {
    adjustments: AdjustmentRow & RecordColumns;
  }
}

export const adjustmentRecord: RecordType<Adjustment, AdjustmentEvent> = {
  name: 'adjustment',
  noun: { one: 'adjustment', many: 'adjustments' },
  displayPrefix: 'ADJ',
  fields: AdjustmentFields,
  events: { AdjustmentPosted: [], AdjustmentAllocated: [], AdjustmentVoided: [] },
  evolve,
  parent: { type: tenancyRecord, field: 'tenancy_id' },
  // Only ever with a tenancy that was entered by mistake, and that has no other money.
  deletion: { deleted: 'AdjustmentDeleted', restored: 'AdjustmentRestored' },

  table: 'adjustments',
  row: (adjustment): AdjustmentRow => ({
    ...storedValues(AdjustmentFields, adjustment),
    ...postingColumns(adjustment),
    tenancy_id: adjustment.tenancy_id,
    bill_id: adjustment.bill_id ?? null,
  }),
  parts: [journalPart(entriesOf)],
  resource: () => 'adjustments',
  label: ({ kind, amount }) => `${ADJUSTMENT_NAMES[kind]}, ${formatCents(amount)}`,
  searchable: ({ reason }) => [reason],
  summaries: { ...ALLOCATION_SUMMARY, ...VOID_SUMMARY },
};
