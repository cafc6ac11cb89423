import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { COMMISSION_STATUSES } from '#common/billing';
import { byColumn, choiceFilter, RecordView } from '#platform/api';
import { defineResource } from '#platform/define';
import type { ChangeHandler } from '#platform/eventing';
import { RECORD_TIMES, type ReportingView } from '#platform/records';
import { personalRecords } from '#modules/documents';
import { tenancyMatches, TenancySummary } from '#modules/leasing';
import { PropertySummary } from '#modules/portfolio';
import { billRecord, type Bill } from '../records/bill.js';
import { contactMatches, Payee } from '../shared/payee.js';
import { firstColumns, money, oneOf } from '../shared/reporting.js';
import { POSTING_FILTERS, POSTING_SORTS, TENANCY_FILTERS } from '../shared/views.js';
import { CommissionFields, commissionRecord } from './commission.js';

class CommissionView extends RecordView(CommissionFields) {
  @ApiProperty() property!: PropertySummary;
  @ApiProperty() tenancy!: TenancySummary;
  @ApiProperty({ example: 'COM-0001' }) commission_number!: string;
  @ApiProperty({ enum: COMMISSION_STATUSES }) status!: string;
  @ApiProperty() agent!: Payee;
}

/** An approved commission's status follows its bill. */
const status = () => sql<string>`coalesce((
  select case when is_open then 'approved' when credited = amount then 'credited' else 'paid' end
  from bills where bills.id = commissions.bill_id), 'pending')`;

const reopenWhenBillIsVoided: ChangeHandler<Bill> = {
  type: billRecord,
  async onChange(work, { id, state }, before) {
    if (!state.tenancy_id || !state.voided || before?.state.voided) return;

    const approved = work.db
      .selectFrom('commissions')
      .select('id')
      .where('tenancy_id', '=', state.tenancy_id)
      .where('bill_id', '=', id);
    for (const row of await approved.execute()) {
      await work.load(commissionRecord, row);
      work.record(commissionRecord, row.id, [
        { type: 'CommissionReopened', data: { bill_id: null } },
      ]);
    }
  },
};

const reportingView: ReportingView = {
  name: 'commissions',
  comment: 'What agents ask for tenancies. One is a cost only once it is approved',
  columns: {
    ...firstColumns('COM-0001'),
    tenancy_id: ['uuid', 'In tenancies'],
    agent_id: ['uuid', 'In contacts'],
    bill_id: ['uuid', 'In bills; null while it is pending'],
    status: oneOf(COMMISSION_STATUSES),
    date: ['date', 'It counts in the month of this day'],
    amount: money('As agreed'),
    ...RECORD_TIMES,
  },
  query: sql`select *, ${status()} as status from commissions where system_deleted_at is null`,
};

export const commissions = defineResource(commissionRecord, {
  view: CommissionView,
  displayIdField: 'commission_number',
  select: (query) => query.select(status().as('status')),
  sorts: {
    ...POSTING_SORTS,
    amount: byColumn('amount'),
    agent_name: () => sql`(select lower(label) from contacts where contacts.id = agent_id)`,
    status,
  },
  filters: {
    ...POSTING_FILTERS,
    ...TENANCY_FILTERS,
    status: choiceFilter(status, COMMISSION_STATUSES),
  },
  alsoMatches: (pattern) => [tenancyMatches(pattern), contactMatches('agent_id', pattern)],
  changeHandlers: [reopenWhenBillIsVoided],
  extensions: [personalRecords.extend(sql`select id, agent_id from commissions`)],
  reporting: [reportingView],
});
