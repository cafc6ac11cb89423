import { ApiProperty, PickType } from '@nestjs/swagger';
import { BILL_CATEGORIES } from '#common/billing';
import type { Day } from '#common/calendar';
import { BANK_DETAILS_FLAGS, PROBLEM_SCOPES } from '#common/payment-batches';
import { DayProperty, OptionalId, OptionalText } from '#platform/api';
import type { OneOf } from '#platform/records';
import { ContactView, type BankDetails } from '#modules/people';
import type { BillCategory } from '../records/bill.js';
import { Dollars } from '../shared/views.js';

class BankDetailsView implements BankDetails {
  @OptionalText() banking_bank_name!: string | null;
  @OptionalText("As entered, or as known from the bank's name") banking_bic!: string | null;
  @OptionalText() banking_account_number!: string | null;

  @ApiProperty({ description: "As entered, or else the payee's own name" })
  banking_account_name!: string;
}

class TransferPayee extends PickType(ContactView, ['id', 'contact_id', 'name']) {
  @ApiProperty({ example: 'landlords' }) resource!: string;
}

export class TransferBill {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'BILL-000001' }) bill_number!: string;
  @ApiProperty({ enum: BILL_CATEGORIES }) category!: BillCategory;
  @ApiProperty({ description: 'What it is for' }) label!: string;
  @OptionalText("The payee's own number for it") reference!: string | null;
  @ApiProperty() property_name!: string;
  @DayProperty() date!: Day;
  @Dollars('What the batch pays of it') amount!: number;
  @OptionalId() payment_id!: string | null;

  @ApiProperty({ description: 'Its payment has since been voided, or returned by the bank' })
  is_reversed!: boolean;
}

/** What a batch pays to one payee. Once it is approved, the bank details are the approved ones. */
export class BatchTransfer extends BankDetailsView {
  @ApiProperty() payee!: TransferPayee;
  @Dollars() amount!: number;
  @ApiProperty({ type: [TransferBill] }) bills!: TransferBill[];

  @ApiProperty({
    enum: BANK_DETAILS_FLAGS,
    nullable: true,
    description:
      "In an open batch: how the bank details compare with its earlier approval, or else the payee's last transfer",
  })
  flag!: OneOf<typeof BANK_DETAILS_FLAGS> | null;

  @ApiProperty({ type: BankDetailsView, nullable: true, description: 'If they have changed' })
  previous!: BankDetailsView | null;
}

/** A reason why a payment file is refused. */
export class FileProblem {
  @ApiProperty({ enum: PROBLEM_SCOPES, description: 'The files that it holds back' })
  scope!: OneOf<typeof PROBLEM_SCOPES>;

  @ApiProperty() message!: string;
  @ApiProperty({ example: 'landlords', description: 'Where to put it right' }) resource!: string;
  @OptionalId() id!: string | null;
}

/** The bank account that pays. */
export class Payer {
  @OptionalId() id!: string | null;
  @OptionalText() name!: string | null;
  @OptionalText() banking_bank_name!: string | null;
  @OptionalText() banking_account_number!: string | null;

  @OptionalText("The account's holder, or else the operator's name in Settings")
  banking_account_name!: string | null;
}

export class BatchReview {
  @ApiProperty({ type: 'integer', description: 'Send it with `approve`, to approve exactly this' })
  version!: number;

  @ApiProperty() payer!: Payer;
  @ApiProperty({ type: [BatchTransfer] }) transfers!: BatchTransfer[];
  @ApiProperty({ type: [FileProblem] }) problems!: FileProblem[];
}
