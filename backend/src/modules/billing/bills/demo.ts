import { addDays, later, type Day } from '#common/calendar';
import { formatDollars, toDollars } from '#common/money';
import { monthParts } from '#common/months';
import { EnterBill, RechargeBill } from '../index.js';
import { specimenPdf } from '../../../demo/specimen-files.js';
import type { PlannedRecord } from '../../../demo/timeline.js';
import type { DemoContext, PlannedProperty } from '../../../demo/context.js';

/** Each row has a vendor's trade, then the category, description and usual price of its job. */
const JOBS = [
  ['Air-conditioning', 'service', 'Servicing the air-conditioners', 280],
  ['Cleaning', 'service', 'Deep cleaning of the common areas', 320],
  ['Plumbing', 'repair', 'Clearing the kitchen drain', 140],
  ['Electrical', 'repair', 'Replacing a water heater', 420],
  ['Locks', 'repair', 'Repairing a digital lock', 160],
  ['Furniture', 'other', 'A new mattress and desk chair', 540],
] as const;

const addVendor = (demo: DemoContext, trade: string) =>
  demo.addVendor(trade, demo.timeline.daysAgo(demo.random.between(400, 720)));

function enterBill(
  demo: DemoContext,
  planned: PlannedProperty,
  payee: PlannedRecord,
  date: Day,
  bill: object,
) {
  const reference = demo.random.digits(8);
  return demo.timeline.on(date, EnterBill, () => {
    return { ...bill, date, reference, property_id: planned.property.id, payee_id: payee.id };
  });
}

/** In most months a property's bill stays within its tenants' caps. */
function planUtilities(demo: DemoContext, planned: PlannedProperty, supplier: PlannedRecord) {
  const { random, timeline } = demo;

  for (const { first, last } of monthParts(
    later(planned.leasedOn, demo.billingStart),
    demo.today,
  )) {
    const households = planned.tenancies.filter(
      ({ start_date, end_date }) => start_date <= last && end_date >= first,
    );
    if (households.length === 0) continue;

    const centsEach = random.percent(15)
      ? random.between(9000, 12_000)
      : random.between(4200, 5800);
    const date = addDays(last, random.between(6, 10));
    const bill = enterBill(demo, planned, supplier, date, {
      category: 'utilities',
      description: 'Electricity, water and gas',
      amount: toDollars(centsEach * households.length),
      period_start: first,
      period_end: last,
    });
    timeline.on(date, RechargeBill, () => ({}), bill);
  }
}

interface PlannedJob {
  bill: PlannedRecord;
  day: Day;
  description: string;
  amount: number;
}

function uploadInvoice(demo: DemoContext, { bill, day, description, amount }: PlannedJob): void {
  demo.upload(day, bill, {
    entity_type: 'bill',
    document_type: 'Invoice',
    file_name: 'Invoice.pdf',
    draw: () => specimenPdf('Invoice', { For: description, Amount: formatDollars(amount) }),
  });
}

export default function planBills(demo: DemoContext): void {
  const { random, billingStart } = demo;
  const supplier = addVendor(demo, 'Utility');
  const jobs = JOBS.map(([trade, category, description, price]) => {
    return { vendor: addVendor(demo, trade), category, description, price };
  });

  let latest: PlannedJob | undefined;
  for (const planned of demo.properties) {
    planUtilities(demo, planned, supplier);

    let day = addDays(later(planned.leasedOn, billingStart), random.between(5, 120));
    for (; day < demo.today; day = addDays(day, random.between(60, 180))) {
      const { vendor, price, ...job } = random.pick(jobs);
      const amount = price + random.between(0, 8) * 10;
      const bill = enterBill(demo, planned, vendor, day, { ...job, amount });
      if (!latest || day > latest.day) latest = { bill, day, description: job.description, amount };
    }
  }
  if (latest) uploadInvoice(demo, latest);
}

export const order = 20;
