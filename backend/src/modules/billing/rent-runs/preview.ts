import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '../../../../../common/calendar.js';
import { sumOf, toDollars } from '../../../../../common/money.js';
import type { Month } from '../../../../../common/months.js';
import type { Db } from '../../../platform/index.js';
import { totalOf } from '../invoices/invoice.js';
import { Dated, Dollars, OptionalText } from '../postings/views.js';
import { overpaymentsToSetOff } from './overpaid.js';
import { passedOverIn } from './passed-over.js';
import { namesOf } from './names.js';
import type { Plan } from './plan.js';
import { PassedOver } from './projection.js';
import { RunTotals } from './resource.js';

const SHOWN = 200;

class PlannedItem {
  @ApiProperty({ example: 'Marina Court, CMR01' }) place!: string;
  @OptionalText() name!: string | null;
  @ApiProperty({ example: '2026-03' }) month!: Month;
  @ApiProperty() description!: string;
  @Dated() due_date!: Day;
  @Dollars() amount!: number;
}

export class RunPreview extends RunTotals {
  @ApiProperty({ example: '2026-03' }) month!: Month;

  @ApiProperty({ type: 'integer', description: 'How many of the invoices are for earlier months' })
  earlier_count!: number;

  @ApiProperty({ type: [PlannedItem], maxItems: SHOWN }) invoices!: PlannedItem[];
  @ApiProperty({ type: [PlannedItem], maxItems: SHOWN }) bills!: PlannedItem[];
  @ApiProperty({ type: [PassedOver] }) passed_over!: PassedOver[];

  @Dollars('What was overpaid on earlier bills, and is set against these or other open ones')
  set_off_total!: number;
}

/** The totals of a plan, and its first items. */
export async function previewOf(db: Db, month: Month, plan: Plan): Promise<RunPreview> {
  const [invoices, bills] = [plan.invoices.slice(0, SHOWN), plan.bills.slice(0, SHOWN)];
  const names = await namesOf(db, [
    ...invoices.flatMap((invoice) => [invoice.tenancy_id, invoice.tenant_id]),
    ...bills.flatMap((bill) => [bill.property_id, bill.payee_id]),
  ]);

  return {
    month,
    count: plan.invoices.length,
    total: toDollars(sumOf(plan.invoices, totalOf)),
    earlier_count: plan.invoices.filter((invoice) => invoice.month < month).length,
    bill_count: plan.bills.length,
    bill_total: toDollars(sumOf(plan.bills, (bill) => bill.amount)),
    passed_over: await passedOverIn(db, month),
    set_off_total: toDollars(
      sumOf(await overpaymentsToSetOff(db, plan.bills), (one) => one.amount),
    ),
    invoices: invoices.map((invoice) => ({
      place: names.get(invoice.tenancy_id) ?? '',
      name: names.get(invoice.tenant_id) ?? null,
      month: invoice.month,
      description: invoice.lines.map((line) => line.description).join('; '),
      due_date: invoice.due_date,
      amount: toDollars(totalOf(invoice)),
    })),
    bills: bills.map((bill) => ({
      place: names.get(bill.property_id) ?? '',
      name: names.get(bill.payee_id) ?? null,
      month: bill.month,
      description: bill.description ?? '',
      due_date: bill.due_date,
      amount: toDollars(bill.amount),
    })),
  };
}
