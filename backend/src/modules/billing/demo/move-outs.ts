import { addDays, type Day } from '#common/calendar';
import { formatDollars } from '#common/money';
import { SettleDeposit } from '../index.js';
import { CorrectRoom, CorrectTenancy, CorrectTenant, EndTenancy } from '#modules/leasing';
import type { DemoContext, PlannedTenancy } from '../../../demo/context.js';

const CLEANING = { description: 'Cleaning', amount: 80 };
const REPAINTING = { description: 'Repainting one wall', amount: 150 };
const DEDUCTIONS = [[], [], [CLEANING], [CLEANING, REPAINTING]];

const CONDITIONS = ['Excellent', 'Good', 'Good', 'Good', 'Good', 'Fair', 'Needs Repair'];

/** Before billing starts, a deposit and its refund are only fields of the tenancy. */
function typeInRefund({ timeline, random }: DemoContext, planned: PlannedTenancy, day: Day) {
  const kept = random.pick([0, 0, 80, 150]);
  const refund = {
    deposit_paid_date: planned.bookedOn,
    deposit_refund_amount: planned.rent - kept,
    deposit_refund_date: day,
    deposit_refund_status: 'Refunded',
    deposit_refund_notes: kept > 0 ? `${formatDollars(kept)} kept for cleaning` : null,
  };
  timeline.on(day, CorrectTenancy, () => refund, planned.tenancy);
}

function settleDeposit(
  { timeline, random }: DemoContext,
  { tenancy, end_date }: PlannedTenancy,
  day: Day,
) {
  const deductions = random.pick(DEDUCTIONS);
  timeline.on(end_date, EndTenancy, () => ({ move_out_date: end_date }), tenancy);
  timeline.on(day, SettleDeposit, () => ({ date: day, deductions }), tenancy);
}

export function planMoveOut(demo: DemoContext, planned: PlannedTenancy): void {
  const { timeline, random } = demo;
  const { end_date, room, tenants } = planned;
  const day = addDays(end_date, random.between(2, 9));

  if (end_date < demo.billingStart) typeInRefund(demo, planned, day);
  else settleDeposit(demo, planned, day);

  const turnover = {
    maintenance_last_turnover_date: end_date,
    maintenance_last_inspection_date: end_date,
    maintenance_last_cleaning_date: addDays(end_date, 1),
    room_condition: random.pick(CONDITIONS),
  };
  timeline.on(day, CorrectRoom, () => turnover, room.record);
  for (const tenant of tenants) {
    timeline.on(day, CorrectTenant, () => ({ system_status: 'inactive' }), tenant);
  }
}
