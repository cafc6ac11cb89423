import { ApiProperty } from '@nestjs/swagger';
import type { Day } from '#common/calendar';
import { sumOf, toDollars } from '#common/money';
import type { Month } from '#common/months';
import { DayProperty, MonthProperty, OptionalText } from '#platform/api';
import type { Db } from '#platform/storage';
import { closedThrough } from '#modules/journal';
import { invoiceTotal } from '../records/invoice.js';
import { SkippedContract, type RentRunFields } from '../records/rent-run.js';
import { Dollars } from '../shared/views.js';
import { displayNamesOf } from './names.js';
import { plannedSetOffs } from './overpayments.js';
import type { Plan } from './plan.js';
import { LateCount, RunTotals } from './resource.js';
import { findSkippedContracts } from './skipped.js';

const MAX_PREVIEW_ITEMS = 200;

class PlannedItem {
  @ApiProperty({ example: 'Marina Court, CMR01' }) place!: string;
  @OptionalText() name!: string | null;
  @MonthProperty() month!: Month;
  @ApiProperty() description!: string;
  @DayProperty() due_date!: Day;
  @Dollars() amount!: number;
}

class PlannedBill extends PlannedItem {
  @Dollars("What overpayments and landlords' shares of repairs pay of it") set_off!: number;
}

export class RunPreview extends RunTotals {
  @MonthProperty() month!: Month;

  @ApiProperty({ type: 'integer', description: 'How many of the invoices are for earlier months' })
  earlier_count!: number;

  @LateCount() late_count!: number;
  @ApiProperty({ type: [PlannedItem], maxItems: MAX_PREVIEW_ITEMS }) invoices!: PlannedItem[];
  @ApiProperty({ type: [PlannedBill], maxItems: MAX_PREVIEW_ITEMS }) bills!: PlannedBill[];
  @ApiProperty({ type: [SkippedContract] }) passed_over!: SkippedContract[];

  @Dollars('What was overpaid on earlier bills, and is set against these or other open ones')
  set_off_total!: number;

  @Dollars("The landlords' shares of repairs that are set against these or other open bills")
  landlord_share_total!: number;
}

/** The totals of a plan, and its first items. */
export async function previewOf(db: Db, run: RentRunFields, plan: Plan): Promise<RunPreview> {
  const { month } = run;
  const [invoices, bills] = [
    plan.invoices.slice(0, MAX_PREVIEW_ITEMS),
    plan.bills.slice(0, MAX_PREVIEW_ITEMS),
  ];
  const names = await displayNamesOf(db, [
    ...invoices.flatMap((invoice) => [invoice.tenancy_id, invoice.tenant_id]),
    ...bills.flatMap((bill) => [bill.property_id, bill.payee_id]),
  ]);
  const closed = (await closedThrough(db)) ?? '';
  const setOffs = run.tenancy_id ? [] : await plannedSetOffs(db, plan.bills);
  const setOffWhere = (matches: (setOff: (typeof setOffs)[number]) => boolean) =>
    toDollars(sumOf(setOffs.filter(matches), (one) => one.amount));

  return {
    month,
    count: plan.invoices.length,
    total: toDollars(sumOf(plan.invoices, invoiceTotal)),
    earlier_count: plan.invoices.filter((invoice) => invoice.month < month).length,
    late_count: [...plan.invoices, ...plan.bills].filter((one) => one.month <= closed).length,
    bill_count: plan.bills.length,
    bill_total: toDollars(sumOf(plan.bills, (bill) => bill.amount)),
    passed_over: await findSkippedContracts(db, run),
    set_off_total: setOffWhere(({ isShare }) => !isShare),
    landlord_share_total: setOffWhere(({ isShare }) => isShare),
    invoices: invoices.map((invoice) => ({
      place: names.get(invoice.tenancy_id) ?? '',
      name: names.get(invoice.tenant_id) ?? null,
      month: invoice.month,
      description: invoice.lines.map((line) => line.description).join('; '),
      due_date: invoice.due_date,
      amount: toDollars(invoiceTotal(invoice)),
    })),
    bills: bills.map((bill, index) => ({
      place: names.get(bill.property_id) ?? '',
      name: names.get(bill.payee_id) ?? null,
      month: bill.month,
      description: bill.description ?? '',
      due_date: bill.due_date,
      amount: toDollars(bill.amount),
      set_off: setOffWhere(({ to }) => to === String(index)),
    })),
  };
}
