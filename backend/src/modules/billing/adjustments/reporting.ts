import { sql } from 'kysely';
import { ADJUSTMENT_KINDS, POSTING_STATUSES } from '../../../../../common/billing.js';
import type { ReportingView } from '../../../platform/index.js';
import { receivableOn } from '../../journal/index.js';
import { firstColumns, LAST_COLUMNS, money, oneOf } from '../postings/reporting.js';
import { postingStatus } from '../postings/views.js';

export const adjustmentsView: ReportingView = {
  name: 'adjustments',
  comment: "Changes to a tenancy's account for which nothing was invoiced and no money moved",
  columns: {
    ...firstColumns('ADJ-0001'),
    tenancy_id: ['uuid', 'In tenancies'],
    kind: oneOf(ADJUSTMENT_KINDS),
    status: oneOf(POSTING_STATUSES),
    date: ['date', 'The day on which it counts'],
    amount: money('As entered; negative for an opening balance in credit'),
    outstanding: money('What is still to be received of an opening balance or a refund'),
    ...LAST_COLUMNS,
    bill_id: ['uuid', 'By which a refund is paid, in bills'],
  },
  query: sql`
    select *, ${postingStatus()} as status, ${receivableOn('adjustments.id')} as outstanding
    from adjustments where system_deleted_at is null`,
};
