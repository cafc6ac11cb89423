import { ApiProperty, IntersectionType, PickType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { POSTING_STATUSES } from '../../../../../common/billing.js';
import { PAYMENT_METHODS } from '../../../../../common/options.js';
import {
  anyOf,
  byColumn,
  choiceFilter,
  idFilter,
  RecordView,
  type Resource,
} from '../../../platform/index.js';
import { propertyMatches, propertySummary } from '../../portfolio/index.js';
import { contactMatches, payee, Payee } from '../bills/payee.js';
import { BillView } from '../bills/resource.js';
import { TransferFields } from '../postings/fields.js';
import {
  POSTING_COLUMNS,
  POSTING_FILTERS,
  POSTING_SORTS,
  postingStatus,
  PostingView,
} from '../postings/views.js';
import { paymentRecord } from './projection.js';

const BILL_SUMMARY = ['id', 'category', 'description', 'amount'] as const;

class BillSummary extends PickType(BillView, [...BILL_SUMMARY, 'bill_number']) {}

export class PaymentView extends IntersectionType(RecordView(TransferFields), PostingView) {
  @ApiProperty({ example: 'PAY-000001' }) payment_number!: string;
  @ApiProperty({ enum: POSTING_STATUSES }) status!: string;
  @ApiProperty({ description: 'It is void because the bank sent it back' }) is_returned!: boolean;
  @ApiProperty({ format: 'uuid' }) bill_id!: string;
  @ApiProperty() bill!: BillSummary;
  @ApiProperty({ type: Payee, nullable: true }) payee!: Payee | null;
}

export const payments: Resource<PaymentView> = {
  name: 'payments',
  type: paymentRecord,
  view: PaymentView,
  displayIdField: 'payment_number',
  sorts: {
    ...POSTING_SORTS,
    amount: byColumn('amount'),
    payment_method: byColumn('payment_method'),
  },
  filters: {
    ...POSTING_FILTERS,
    bill_id: idFilter('bill_id'),
    payee_id: {
      ...idFilter('payee_id'),
      where: (ids) => sql`bill_id in (select id from bills where payee_id = any(${ids}))`,
    },
    payment_method: choiceFilter('payment_method', PAYMENT_METHODS),
  },
  alsoMatches: (pattern) => [
    propertyMatches(pattern),
    sql`bill_id in (select id from bills where search like ${pattern})`,
    sql`bill_id in (select id from bills where ${contactMatches('payee_id', pattern)})`,
  ],

  select: (db, ids) =>
    db
      .selectFrom('payments')
      .select([...POSTING_COLUMNS, 'display_id as payment_number', 'bill_id'])
      .select(['amount', 'payment_method', 'reference', 'is_returned'])
      .select((payment) => [
        postingStatus().as('status'),
        propertySummary('payments.property_id').as('property'),
        payee(sql`(select payee_id from bills where bills.id = payments.bill_id)`).as('payee'),
        jsonObjectFrom(
          payment
            .selectFrom('bills')
            .select([...BILL_SUMMARY, 'display_id as bill_number'])
            .whereRef('bills.id', '=', 'payments.bill_id'),
        )
          .$notNull()
          .as('bill'),
      ])
      .where('id', '=', anyOf(ids)),
};
