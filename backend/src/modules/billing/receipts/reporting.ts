import { sql } from 'kysely';
import { POSTING_STATUSES } from '../../../../../common/billing.js';
import { PAYMENT_METHODS } from '../../../../../common/options.js';
import type { ReportingView } from '../../../platform/index.js';
import { firstColumns, LAST_COLUMNS, money, oneOf } from '../postings/reporting.js';
import { postingStatus } from '../postings/views.js';
import { unallocated } from './resource.js';

export const receiptsView: ReportingView = {
  name: 'receipts',
  comment: 'Money received from tenants',
  columns: {
    ...firstColumns('RCT-000001'),
    tenancy_id: ['uuid', 'In tenancies'],
    status: oneOf(POSTING_STATUSES),
    date: ['date', 'When the money came in'],
    payment_method: oneOf(PAYMENT_METHODS),
    amount: money('What was received'),
    unallocated: money('The part that has paid no debt yet'),
    ...LAST_COLUMNS,
    is_returned: ['boolean', 'It is void because the bank sent it back, on voided_on'],
  },
  query: sql`
    select *, ${postingStatus()} as status, ${unallocated} as unallocated
    from receipts where system_deleted_at is null`,
};
