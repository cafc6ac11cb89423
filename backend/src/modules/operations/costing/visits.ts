import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { earlier, type Day } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { formatCents, sumOf, toCents, toDollars, type Cents } from '#common/money';
import { firstDayOf, formatMonth, lastDayOf, type Month } from '#common/months';
import { counted, shortList } from '#common/terms';
import { DayProperty } from '#platform/api';
import { action } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { CalendarDay, CalendarMonth, idsOf, Money, Reference, Text } from '#platform/records';
import type { Db } from '#platform/storage';
import { documentDates, Dollars, enterBill } from '#modules/billing';
import { contactRecord } from '#modules/people';
import { VISIT_DAY, workOrderRecord } from '../records/work-order.js';

/** Keeps one commit well under the log's limit. */
const MAX_VISITS = 500;

@Requires('post')
export class BillVisits {
  @Reference('Vendor', contactRecord, { resource: 'vendors', required: 'Must select a vendor' })
  vendor_id!: string;

  @CalendarMonth('Month', { required: true, description: 'Of the visits. The bills count in it' })
  month!: Month;

  @CalendarDay('Date', { description: "The month's last day, or today if that is earlier" })
  date?: Day | null;

  @CalendarDay('Due date', { description: '14 days after the date, unless given' })
  due_date?: Day | null;

  @Text('Reference', { description: "The vendor's own number for the bill" }) reference?:
    string | null;

  @Money('Expected total', { description: 'If given, any other total is refused' })
  expected_total?: Cents | null;
}

class UnbilledVisit {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ example: 'WO-0001' }) work_order_number!: string;
  @DayProperty() date!: Day;
  @Dollars() price!: number;
}

class PlannedVisitsBill {
  @ApiProperty({ format: 'uuid' }) property_id!: string;
  @ApiProperty() property_name!: string;
  @ApiProperty({ type: [UnbilledVisit] }) visits!: UnbilledVisit[];
  @Dollars() amount!: number;
}

export class VisitsPreview {
  @ApiProperty({ type: [PlannedVisitsBill] }) bills!: PlannedVisitsBill[];
  @Dollars() total!: number;

  @ApiProperty({ type: [String], description: 'The visits that are left out, and why' })
  warnings!: string[];
}

function readUncostedVisits(db: Db, { vendor_id, month }: BillVisits) {
  return db
    .selectFrom('maintenance')
    .innerJoin('properties', 'properties.id', 'maintenance.property_id')
    .select(['maintenance.id', 'maintenance.display_id as work_order_number', 'maintenance.status'])
    .select(['maintenance.property_id', 'properties.label as property_name', VISIT_DAY.as('date')])
    .select(sql<number>`coalesce(price, 0)`.as('price'))
    .where('vendor_id', '=', vendor_id)
    .where(
      sql<boolean>`visit_date is not null and ${VISIT_DAY} between ${firstDayOf(month)} and ${lastDayOf(month)}`,
    )
    .where('maintenance.status', '<>', 'cancelled')
    .where('bill_id', 'is', null)
    .where('maintenance.system_deleted_at', 'is', null)
    .orderBy('properties.number')
    .orderBy(VISIT_DAY)
    .orderBy('maintenance.number')
    .execute();
}

const totalOf = (visits: UnbilledVisit[]) => sumOf(visits, ({ price }) => toCents(price));

/** One bill for each property. A visit belongs to the month of the day for which it was scheduled. */
export async function planVisits(db: Db, command: BillVisits): Promise<VisitsPreview> {
  const all = await readUncostedVisits(db, command);
  const done = all.filter(({ status }) => status === 'done');
  const priced = done.filter(({ price }) => price > 0);
  const billed = priced.slice(0, MAX_VISITS);

  const bills = [...groupBy(billed, (visit) => visit.property_id)].map(([property_id, own]) => ({
    property_id,
    property_name: own[0]?.property_name ?? '',
    visits: own.map(({ id, work_order_number, date, price }) => ({
      id,
      work_order_number,
      date,
      price,
    })),
    amount: toDollars(totalOf(own)),
  }));
  const leftOut = {
    'Not done, and so left out': all.filter(({ status }) => status !== 'done'),
    'Without a price, and so to be costed one by one': done.filter(({ price }) => price === 0),
    [`Beyond the ${MAX_VISITS} visits of one step, and so left for the next`]:
      priced.slice(MAX_VISITS),
  };
  const warnings = Object.entries(leftOut)
    .filter(([, visits]) => visits.length > 0)
    .map(([why, visits]) => `${why}: ${shortList(visits.map((one) => one.work_order_number))}`);

  return { bills, total: toDollars(totalOf(billed)), warnings };
}

export const billVisitsAction = action(
  BillVisits,
  async (work, command) => {
    const { vendor_id, month, reference, expected_total } = command;
    const dates = documentDates(
      command.date ?? earlier(work.today, lastDayOf(month)),
      command.due_date,
    );

    const { bills, total } = await planVisits(work.db, command);
    if (bills.length === 0) {
      throw new Conflict(`This vendor has no completed visits to bill for ${formatMonth(month)}`);
    }
    if (expected_total != null && expected_total !== toCents(total)) {
      throw new Conflict(
        `The visits now come to ${formatCents(toCents(total))}, not ${formatCents(expected_total)}. Check them again`,
      );
    }
    await work.prefetch(bills.flatMap(({ visits }) => idsOf(visits)));

    const billIds: string[] = [];
    for (const { property_id, visits } of bills) {
      const bill = await enterBill(work, {
        ...dates,
        month,
        property_id,
        payee_id: vendor_id,
        category: 'service',
        description: `${counted(visits.length, 'service visit')} in ${formatMonth(month)}`,
        reference,
        amount: totalOf(visits),
        work_orders: visits.map(({ id, work_order_number }) => ({ id, work_order_number })),
      });

      const shared = {
        costed_on: dates.date,
        tenant_share: 0,
        landlord_share: 0,
        bill_id: bill.id,
      };
      for (const { id, price } of visits) {
        const data = { ...shared, cost: toCents(price) };
        work.record(workOrderRecord, id, [{ type: 'WorkOrderCosted', data }]);
      }
      billIds.push(bill.id);
    }
    return billIds;
  },
  { createsMany: 'One bill for each property' },
);
