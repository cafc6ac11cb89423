import { ApiProperty, IntersectionType, OmitType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { COMMISSION_STATUSES } from '../../../../../common/billing.js';
import {
  anyOf,
  byColumn,
  choiceFilter,
  fieldNames,
  idFilter,
  RecordView,
  SYSTEM_COLUMNS,
  type Resource,
} from '../../../platform/index.js';
import { tenancyMatches, tenancySummary } from '../../leasing/index.js';
import { propertySummary } from '../../portfolio/index.js';
import { contactMatches, payee, Payee } from '../bills/payee.js';
import {
  OptionalId,
  POSTING_FILTERS,
  POSTING_SORTS,
  TENANCY_FILTERS,
  TenancyPostingView,
} from '../postings/views.js';
import { CommissionFields } from './commission.js';
import { commissionRecord } from './projection.js';

export class CommissionView extends IntersectionType(
  RecordView(CommissionFields),
  OmitType(TenancyPostingView, ['voided_on', 'void_reason']),
) {
  @ApiProperty({ example: 'COM-0001' }) commission_number!: string;
  @ApiProperty({ enum: COMMISSION_STATUSES }) status!: string;
  @ApiProperty() agent!: Payee;
  @OptionalId() bill_id!: string | null;
}

export const commissionStatus = () => sql<string>`case
  when bill_id is null then 'pending'
  else (
    select case when is_open then 'approved' when credited = amount then 'credited' else 'paid' end
    from bills where bills.id = commissions.bill_id
  ) end`;

export const commissions: Resource<CommissionView> = {
  name: 'commissions',
  type: commissionRecord,
  view: CommissionView,
  displayIdField: 'commission_number',
  fixedFields: ['tenancy_id', 'property_id'],
  sorts: {
    ...POSTING_SORTS,
    amount: byColumn('amount'),
    agent_name: () => sql`(select lower(label) from contacts where contacts.id = agent_id)`,
    status: commissionStatus,
  },
  filters: {
    ...POSTING_FILTERS,
    ...TENANCY_FILTERS,
    agent_id: idFilter('agent_id'),
    status: choiceFilter(commissionStatus, COMMISSION_STATUSES),
  },
  alsoMatches: (pattern) => [tenancyMatches(pattern), contactMatches('agent_id', pattern)],

  select: (db, ids) =>
    db
      .selectFrom('commissions')
      .select([...SYSTEM_COLUMNS, ...fieldNames(CommissionFields)])
      .select(['display_id as commission_number', 'tenancy_id', 'property_id', 'bill_id'])
      .select([
        commissionStatus().as('status'),
        payee(sql`commissions.agent_id`)
          .$notNull()
          .as('agent'),
        propertySummary('commissions.property_id').as('property'),
        tenancySummary('commissions.tenancy_id').$notNull().as('tenancy'),
      ])
      .where('id', '=', anyOf(ids)),
};
