import { sql } from 'kysely';
import { POSTING_STATUSES } from '../../../../../common/billing.js';
import { PAYMENT_METHODS } from '../../../../../common/options.js';
import type { ReportingView } from '../../../platform/index.js';
import { firstColumns, LAST_COLUMNS, money, oneOf } from '../postings/reporting.js';
import { postingStatus } from '../postings/views.js';

export const paymentsView: ReportingView = {
  name: 'payments',
  comment: 'Money paid out, each time for all or a part of one bill',
  columns: {
    ...firstColumns('PAY-000001'),
    bill_id: ['uuid', 'In bills'],
    status: oneOf(POSTING_STATUSES),
    date: ['date', 'When the money went out'],
    payment_method: oneOf(PAYMENT_METHODS),
    amount: money('What was paid'),
    ...LAST_COLUMNS,
    is_returned: ['boolean', 'It is void because the bank sent it back, on voided_on'],
  },
  query: sql`select *, ${postingStatus()} as status from payments where system_deleted_at is null`,
};
