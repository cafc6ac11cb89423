import { ApiProperty, IntersectionType, PickType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import { POSTING_STATUSES } from '#common/billing';
import { PAYMENT_METHODS } from '#common/options';
import { byColumn, choiceFilter, idFilter, RecordView } from '#platform/api';
import { defineResource } from '#platform/define';
import type { ReportingView } from '#platform/records';
import { costCentreMatches } from '#modules/portfolio';
import { BillView } from '../bills/index.js';
import { paymentRecord } from '../records/payment.js';
import { TransferFields } from '../records/posting.js';
import { contactMatches, Payee, payee } from '../shared/payee.js';
import { firstColumns, LAST_COLUMNS, money, oneOf } from '../shared/reporting.js';
import {
  POSTING_FILTERS,
  POSTING_SORTS,
  postingSelections,
  postingStatus,
  PostingView,
} from '../shared/views.js';
import { recordPaymentAction, voidPaymentAction } from './commands.js';

const BILL_SUMMARY = ['id', 'category', 'description', 'amount'] as const;

class BillSummary extends PickType(BillView, [...BILL_SUMMARY, 'bill_number']) {}

class PaymentView extends IntersectionType(RecordView(TransferFields), PostingView) {
  @ApiProperty({ example: 'PAY-000001' }) payment_number!: string;
  @ApiProperty({ enum: POSTING_STATUSES }) status!: string;
  @ApiProperty({ description: 'It is void because the bank sent it back' }) is_returned!: boolean;
  @ApiProperty({ format: 'uuid' }) bill_id!: string;
  @ApiProperty() bill!: BillSummary;
  @ApiProperty({ type: Payee, nullable: true }) payee!: Payee | null;
}

const paymentsView: ReportingView = {
  name: 'payments',
  comment: 'Money paid out, each time for all or a part of one bill',
  columns: {
    ...firstColumns('PAY-000001'),
    property_id: ['uuid', 'In cost_centres'],
    bill_id: ['uuid', 'In bills'],
    status: oneOf(POSTING_STATUSES),
    date: ['date', 'When the money went out'],
    payment_method: oneOf(PAYMENT_METHODS),
    amount: money('What was paid'),
    ...LAST_COLUMNS,
    is_returned: ['boolean', 'It is void because the bank sent it back, on voided_on'],
    bank_account_id: ['uuid', 'In bank_accounts. Null means the main one'],
  },
  query: sql`select *, ${postingStatus()} as status from payments where system_deleted_at is null`,
};

export const payments = defineResource(paymentRecord, {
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
    ...costCentreMatches(pattern),
    sql`bill_id in (select id from bills where search like ${pattern})`,
    sql`bill_id in (select id from bills where ${contactMatches('payee_id', pattern)})`,
  ],

  select: (query) =>
    query.select([...postingSelections('payments'), 'bill_id', 'is_returned']).select((payment) => [
      postingStatus().as('status'),
      payee(sql`(select payee_id from bills where bills.id = payments.bill_id)`).as('payee'),
      jsonObjectFrom(
        payment
          .selectFrom('bills')
          .select([...BILL_SUMMARY, 'display_id as bill_number'])
          .whereRef('bills.id', '=', 'payments.bill_id'),
      )
        .$notNull()
        .as('bill'),
    ]),

  create: recordPaymentAction,
  actions: { void: voidPaymentAction },
  reporting: [paymentsView],
});
