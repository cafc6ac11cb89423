import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import type { Day } from '#common/calendar';
import { LATE_FEE_SKIP_REASONS } from '#common/late-fees';
import { sumOf, toCents, toDollars } from '#common/money';
import type { Month } from '#common/months';
import { DayProperty, MonthProperty, OptionalId, OptionalText } from '#platform/api';
import type { Db } from '#platform/storage';
import { displayNamesOf, Dollars } from '#modules/billing';
import type { Assessment } from './assessment.js';

const MAX_LISTED = 500;

class LateFeeItem {
  @ApiProperty({ format: 'uuid' }) rent_invoice_id!: string;
  @ApiProperty({ example: 'INV-000001' }) rent_invoice_number!: string;
  @ApiProperty({ format: 'uuid' }) tenancy_id!: string;
  @ApiProperty({ example: 'Marina Court, CMR01' }) place!: string;
  @OptionalText("The tenant's") name!: string | null;
  @MonthProperty('The month that the rent is for') month!: Month;
  @DayProperty("The rent's") due_date!: Day;
  @ApiProperty({ type: 'integer' }) days_overdue!: number;
  @Dollars() overdue_rent!: number;
  @Dollars('The fee') amount!: number;
}

class SkippedLateFee extends LateFeeItem {
  @ApiProperty({ enum: LATE_FEE_SKIP_REASONS }) reason!: string;
  @OptionalId('The line that may be the payment') bank_line_id!: string | null;
  @OptionalText() bank_line_number!: string | null;
}

export class LateFeeRun {
  @DayProperty() date!: Day;
  @ApiProperty({ description: 'The rule in force, as a sentence' }) rule!: string;
  @ApiProperty({ type: 'integer' }) count!: number;
  @Dollars() total!: number;
  @ApiProperty({ type: [LateFeeItem], maxItems: MAX_LISTED }) items!: LateFeeItem[];
  @ApiProperty({ type: 'integer' }) skipped_count!: number;
  @ApiProperty({ type: [SkippedLateFee], maxItems: MAX_LISTED }) skipped!: SkippedLateFee[];
}

type Fee = Omit<LateFeeItem, 'place' | 'name'> & { tenant_id: string | null };

/** The fees with these ids, as they were charged. */
export async function readChargedFees(db: Db, ids: string[]): Promise<Fee[]> {
  const { rows } = await sql<Fee>`
    select rent_invoice_id, rent.display_id as rent_invoice_number, fee.tenancy_id, tenant_id,
      fee.month, due_date, fee.date - due_date as days_overdue, overdue_rent, amount
    from late_fees as fee join invoices as rent on rent.id = rent_invoice_id
    where fee.id = any(${ids}) order by fee.number`.execute(db);
  return rows;
}

export async function summariseRun(db: Db, fees: Fee[], skipped: Assessment[]) {
  // Former tenants' debts pile up over the years, and must not crowd out what staff can act on.
  const hasEnded = ({ reason }: Assessment) => Number(reason === 'tenancy_ended');
  const firstSkipped = [...skipped].sort((a, b) => hasEnded(a) - hasEnded(b)).slice(0, MAX_LISTED);
  const firstFees = fees.slice(0, MAX_LISTED);
  const names = await displayNamesOf(
    db,
    [...firstFees, ...firstSkipped].flatMap((fee) => [fee.tenancy_id, fee.tenant_id]),
  );

  const itemOf = (fee: Fee): LateFeeItem => ({
    rent_invoice_id: fee.rent_invoice_id,
    rent_invoice_number: fee.rent_invoice_number,
    tenancy_id: fee.tenancy_id,
    place: names.get(fee.tenancy_id) ?? '',
    name: names.get(fee.tenant_id) ?? null,
    month: fee.month,
    due_date: fee.due_date,
    days_overdue: fee.days_overdue,
    overdue_rent: fee.overdue_rent,
    amount: fee.amount,
  });

  return {
    count: fees.length,
    total: toDollars(sumOf(fees, (fee) => toCents(fee.amount))),
    items: firstFees.map(itemOf),
    skipped_count: skipped.length,
    skipped: firstSkipped.map((fee) => {
      const { reason, bank_line_id, bank_line_number } = fee;
      return { ...itemOf(fee), reason, bank_line_id, bank_line_number };
    }),
  };
}
