import { ApiProperty, PickType } from '@nestjs/swagger';
import { INVOICE_STATUSES } from '#common/billing';
import type { Day } from '#common/calendar';
import { TENANT_REQUESTS } from '#common/operations';
import { DayProperty, OptionalDay, OptionalText } from '#platform/api';
import { Dollars, StatementLine } from '#modules/billing';

/* A tenant gets only the properties that are named here, and never a view that was made for staff. */

export class PortalRequest {
  @ApiProperty({ enum: TENANT_REQUESTS }) kind!: string;
  @DayProperty('When it was made') date!: Day;
  @ApiProperty({ description: 'The name of the tenant who made it' }) author!: string;
}

export class PortalAccount {
  @ApiProperty({ format: 'uuid', description: 'Its current tenancy' }) id!: string;
  @ApiProperty() payment_reference!: string;
  @Dollars('Owed on the whole account. Negative when in credit') balance!: number;
  @Dollars('The part of the balance that is past its due date') overdue!: number;
  @OptionalDay('The first due date of the rest') next_due_date!: Day | null;
  @Dollars() deposit_held!: number;
  @Dollars('A refund that has yet to be paid out') refund_due!: number;
  @Dollars('Refunds that have been paid out') refunded!: number;
  @OptionalText('The mobile number or UEN to pay to') paynow_proxy!: string | null;
  @OptionalText('The text of a PayNow QR code for the balance') paynow_payload!: string | null;
  @ApiProperty() room!: string;
  @ApiProperty() property!: string;
  @OptionalDay() start_date!: Day | null;
  @OptionalDay() end_date!: Day | null;
  @ApiProperty({ description: 'All its tenancies have ended' }) is_former!: boolean;
  @ApiProperty({ description: 'Staff have recorded a notice, so `end_date` is its last day' })
  is_leaving!: boolean;

  @OptionalDay("Earlier entries were another tenant's, and are one balance brought forward")
  itemised_since!: Day | null;

  @ApiProperty({ type: [PortalRequest], description: 'Those that staff have yet to deal with' })
  open_requests!: PortalRequest[];
}

export class PortalHome extends PortalAccount {
  @ApiProperty() tenant_name!: string;
  @ApiProperty({ type: [PortalAccount], description: 'Each has its own balance and reference' })
  other_accounts!: PortalAccount[];
}

class PortalEntry {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @DayProperty() date!: Day;
}

export class PortalInvoice extends PortalEntry {
  @ApiProperty({ example: 'INV-000001' }) invoice_number!: string;
  @ApiProperty({ description: 'Its lines' }) description!: string;
  @DayProperty() due_date!: Day;
  @Dollars('As it was issued') total!: number;
  @Dollars() outstanding!: number;
  @ApiProperty({ enum: INVOICE_STATUSES }) status!: string;
}

export class PortalReceipt extends PortalEntry {
  @ApiProperty({ example: 'RCT-000001' }) receipt_number!: string;
  @Dollars() amount!: number;
  @OptionalText() payment_method!: string | null;
  @ApiProperty({ enum: ['received', 'returned', 'void'] }) status!: string;
}

export class PortalDocument extends PortalEntry {
  @ApiProperty({ enum: ['agreement', 'inspection', 'settlement'] }) kind!: string;
  @ApiProperty() title!: string;
  @ApiProperty({ example: 'inspections/…/pdf', description: 'Its file, under `/api/portal`' })
  path!: string;
}

export class PortalStatementLine extends PickType(StatementLine, [
  'date',
  'description',
  'reference',
  'amount',
  'balance',
]) {}
