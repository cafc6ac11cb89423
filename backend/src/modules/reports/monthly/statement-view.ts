import { ApiProperty, ApiPropertyOptional } from '@nestjs/swagger';
import { ACCOUNT_TYPES, type AccountType } from '#common/billing';
import type { Month } from '#common/months';
import { MonthProperty, OptionalText } from '#platform/api';

const LINE_KINDS = ['heading', 'account', 'subtotal', 'total'] as const;

/** The optional fields are the journal's filters for the lines behind it. */
export class FinancialStatementLine {
  @ApiProperty({ enum: LINE_KINDS }) kind!: (typeof LINE_KINDS)[number];
  @ApiProperty() label!: string;

  @ApiProperty({ type: [Number], description: 'One for each period. A heading has none' })
  amounts!: number[];

  @ApiPropertyOptional() account?: string;
  @ApiPropertyOptional({ enum: ACCOUNT_TYPES }) account_type?: AccountType;
  @ApiPropertyOptional({ format: 'uuid' }) bank_account_id?: string;
  @ApiPropertyOptional() overhead?: boolean;
}

class StatementPeriod {
  @MonthProperty() from!: Month;
  @MonthProperty() month!: Month;
}

export class FinancialStatement {
  @ApiProperty({ example: 'Whole company' }) subject!: string;
  @OptionalText('The last closed month. Later figures can still change')
  closed_through!: Month | null;

  @ApiProperty({ type: [StatementPeriod], description: 'Each month, and then a range as a whole' })
  periods!: StatementPeriod[];

  @ApiProperty({ type: [FinancialStatementLine] }) lines!: FinancialStatementLine[];
}
