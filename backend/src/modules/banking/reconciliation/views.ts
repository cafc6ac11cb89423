import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import type { Month } from '#common/months';
import {
  RECONCILIATION_STATUSES,
  RECONCILING_ITEMS,
  type ReconciliationStatus,
  type ReconcilingItemKind,
} from '#common/reconciliation';
import {
  DayProperty,
  MonthProperty,
  OptionalDay,
  OptionalText,
  RecordLink,
  RecordView,
} from '#platform/api';
import { Dollars } from '#modules/billing';
import { BankAccountFields } from '#modules/journal';

const OptionalDollars = (description: string) =>
  ApiProperty({ type: Number, nullable: true, description });

export class MoneyAccountView extends RecordView(BankAccountFields) {
  @ApiProperty({ example: 'BA-0001' }) display_id!: string;
  @ApiProperty({ description: 'It has what names no account' }) is_main!: boolean;
  @ApiProperty() is_cash!: boolean;
  @Dollars('The opening balance, less what the books held before its date') opening_entry!: number;
}

export class MoneyAccountBalance {
  @ApiProperty({
    type: String,
    format: 'uuid',
    nullable: true,
    description: 'Null until one is added',
  })
  bank_account_id!: string | null;

  @ApiProperty() name!: string;
  @Dollars("In the books, at the month's end") balance!: number;
}

export class ReconcilingItem {
  @ApiProperty({ example: 'receipts' }) resource!: string;
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'RCT-000001' }) reference!: string;
  @OptionalDay() date!: Day | null;
  @OptionalText("A line's text, or the tenant or payee") description!: string | null;
  @Dollars('Positive where the books have more than the bank') amount!: number;
}

export class ReconcilingGroup {
  @ApiProperty({ enum: Object.keys(RECONCILING_ITEMS) }) kind!: ReconcilingItemKind;
  @ApiProperty({ type: 'integer' }) count!: number;
  @Dollars('Of all its items') total!: number;

  @ApiProperty({ type: [ReconcilingItem], description: 'The 100 latest. The file has all' })
  items!: ReconcilingItem[];
}

export class SuggestedOpening {
  @DayProperty() opening_date!: Day;
  @Dollars() opening_balance!: number;
}

/** `statement_balance`, the totals of `groups` and `unexplained` add up to `book_balance`. */
export class BankReconciliation {
  @ApiProperty() account!: RecordLink;
  @MonthProperty() month!: Month;
  @ApiProperty({ description: 'Its two balances no longer change' }) is_closed!: boolean;
  @ApiProperty({ enum: RECONCILIATION_STATUSES }) status!: ReconciliationStatus;
  @ApiProperty({ description: 'The status as a sentence' }) summary!: string;
  @OptionalDay("The month's last day for which the bank has stated a balance")
  statement_date!: Day | null;
  @OptionalDollars('At the end of that day') statement_balance!: number | null;
  @ApiProperty({ description: 'Staff typed it in' }) is_typed!: boolean;
  @Dollars("At the month's end") book_balance!: number;
  @ApiProperty({ type: [ReconcilingGroup] }) groups!: ReconcilingGroup[];
  @OptionalDollars('Null where there is nothing to compare') unexplained!: number | null;

  @ApiProperty({ type: [String], description: 'Where to look for what is unexplained' })
  advice!: string[];

  @ApiProperty({ type: SuggestedOpening, nullable: true, description: 'From the first statement' })
  suggested_opening!: SuggestedOpening | null;
}
