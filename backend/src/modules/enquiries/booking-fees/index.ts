import { ApiProperty, IntersectionType } from '@nestjs/swagger';
import { sql } from 'kysely';
import { BOOKING_FEE_STATUSES, ENQUIRY_STATUSES, type EnquiryStatus } from '#common/enquiries';
import { PAYMENT_METHODS } from '#common/options';
import {
  byColumn,
  choiceFilter,
  idFilter,
  OptionalId,
  RecordLink,
  RecordView,
  selectLink,
} from '#platform/api';
import { defineResource } from '#platform/define';
import type { NotificationRule, ReportingView } from '#platform/records';
import {
  Dollars,
  firstColumns,
  LAST_COLUMNS,
  money,
  oneOf,
  POSTING_FILTERS,
  POSTING_SORTS,
  postingSelections,
  PostingView,
  TransferFields,
} from '#modules/billing';
import { propertyMatches, propertyRecord } from '#modules/portfolio';
import { bookingFeeRecord } from '../records/booking-fee.js';
import { feeActions, recordFee } from './commands.js';
import { feeChangeHandlers } from './decisions.js';

const OptionalLink = (description: string) =>
  ApiProperty({ type: RecordLink, nullable: true, description });

class BookingFeeView extends IntersectionType(RecordView(TransferFields), PostingView) {
  @ApiProperty({ example: 'BF-0001' }) booking_fee_number!: string;
  @ApiProperty({ enum: BOOKING_FEE_STATUSES }) status!: string;
  @ApiProperty({ description: 'It is void because the bank sent it back' }) is_returned!: boolean;
  @ApiProperty({ format: 'uuid' }) enquiry_id!: string;
  @ApiProperty() enquiry!: RecordLink;
  @ApiProperty({ enum: ENQUIRY_STATUSES }) enquiry_status!: EnquiryStatus;
  @OptionalId('Set while it is credited') tenancy_id!: string | null;
  @OptionalLink('The tenancy to which it is credited') tenancy!: RecordLink | null;
  @Dollars() refunded!: number;
  @Dollars() forfeited!: number;
  @OptionalLink('The bill by which its refund is paid') bill!: RecordLink | null;
  @ApiProperty({ description: 'Its refund is still to be paid out' }) is_refund_due!: boolean;
}

const bookingFeesView: ReportingView = {
  name: 'booking_fees',
  comment: 'Money received with a hold on a room, and what became of it',
  columns: {
    ...firstColumns('BF-0001'),
    enquiry_id: ['uuid', 'In enquiries'],
    status: oneOf(BOOKING_FEE_STATUSES),
    date: ['date', 'When the money came in'],
    payment_method: oneOf(PAYMENT_METHODS),
    amount: money('What was received'),
    tenancy_id: ['uuid', 'To which it is credited, in tenancies'],
    refunded: money('The part that goes back'),
    forfeited: money('The part that became income'),
    bill_id: ['uuid', 'By which the refund is paid, in bills'],
    bank_account_id: ['uuid', 'In bank_accounts. Null for the main account'],
    ...LAST_COLUMNS,
  },
  query: sql`select * from booking_fees`,
};

const feeWithoutHold: NotificationRule = {
  kind: 'booking_fee_unsettled',
  type: bookingFeeRecord,
  permission: 'post',
  amount: sql`amount`,
  importance: () => sql`55`,
  where: () => sql`status = 'held'
    and enquiry_id in (select id from enquiries where status in ('won', 'lost'))`,
  message: () => 'Booking fee is still to be credited, refunded or forfeited',
};

export const IS_REFUND_DUE = sql<boolean>`exists (select from bills where bills.id = bill_id and is_open)`;

export const bookingFees = defineResource(bookingFeeRecord, {
  view: BookingFeeView,
  displayIdField: 'booking_fee_number',
  sorts: { ...POSTING_SORTS, amount: byColumn('amount') },
  filters: {
    ...POSTING_FILTERS,
    status: choiceFilter('status', BOOKING_FEE_STATUSES),
    enquiry_id: idFilter('enquiry_id'),
    tenancy_id: idFilter('tenancy_id'),
    bill_id: idFilter('bill_id'),
  },
  alsoMatches: (pattern) => [
    propertyMatches(pattern),
    sql`enquiry_id in (select id from enquiries where search like ${pattern})`,
  ],
  select: (query) =>
    query
      .select(postingSelections('booking_fees'))
      .select(['status', 'is_returned', 'enquiry_id', 'tenancy_id', 'refunded', 'forfeited'])
      .select([
        selectLink<RecordLink>('enquiries', 'booking_fees.enquiry_id').as('enquiry'),
        selectLink<RecordLink | null>('tenancies', 'booking_fees.tenancy_id').as('tenancy'),
        selectLink<RecordLink | null>('bills', 'booking_fees.bill_id').as('bill'),
        sql<EnquiryStatus>`(select status from enquiries where id = enquiry_id)`.as(
          'enquiry_status',
        ),
        IS_REFUND_DUE.as('is_refund_due'),
      ]),

  create: recordFee,
  actions: feeActions,
  changeHandlers: feeChangeHandlers,
  deletionRules: [
    {
      type: propertyRecord,
      hold: {
        rows: (id) => ({ 'booking fees': sql`booking_fees where property_id = ${id}` }),
        advice: 'Mark it inactive instead',
      },
    },
  ],
  notifications: [feeWithoutHold],
  reporting: [bookingFeesView],
});
