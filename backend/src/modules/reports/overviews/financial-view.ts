import { ApiProperty } from '@nestjs/swagger';
import type { Month } from '#common/months';
import { MonthProperty } from '#platform/api';

class Result {
  @ApiProperty() income!: number;
  @ApiProperty() costs!: number;
  @ApiProperty({ description: 'Income less costs' }) margin!: number;
}

class FinancialMonth extends Result {
  @MonthProperty() month!: Month;
  @ApiProperty({ description: 'Invoices less credit notes, deposits included' }) billed!: number;
  @ApiProperty({ description: 'Receipts from tenants, less those returned' }) collected!: number;

  @ApiProperty({
    description: "The company's own costs less its own income, which the margin leaves out",
  })
  overheads!: number;

  @ApiProperty({ description: 'The margin less the overheads' }) profit!: number;
}

class PropertyResult extends Result {
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property_code!: string;
  @ApiProperty() property_name!: string;
}

class ArrearsTotals {
  @ApiProperty() not_yet_due!: number;
  @ApiProperty() days_1_30!: number;
  @ApiProperty() days_31_60!: number;
  @ApiProperty() days_61_90!: number;
  @ApiProperty() days_over_90!: number;
  @ApiProperty({ description: 'The four ages together' }) overdue!: number;
  @ApiProperty({ type: 'integer' }) overdue_tenancies!: number;

  @ApiProperty({ type: 'integer', description: 'A tenancy and its renewals count once' })
  overdue_accounts!: number;

  @ApiProperty({ description: 'All that is owed, less what was paid ahead' }) balance!: number;
}

class DepositTotals {
  @ApiProperty() held!: number;
  @ApiProperty({ type: 'integer' }) tenancies!: number;
}

/** Amounts are in SGD. Arrears and deposits are as at the month's end. In the current month, ages are as at today. */
export class FinancialOverview {
  @MonthProperty() month!: Month;

  @ApiProperty({ type: [FinancialMonth], description: 'Twelve, ending with the month' })
  months!: FinancialMonth[];

  @ApiProperty() arrears!: ArrearsTotals;
  @ApiProperty() deposits!: DepositTotals;

  @ApiProperty({ type: [PropertyResult], description: 'In the month, lowest margin first' })
  properties!: PropertyResult[];
}
