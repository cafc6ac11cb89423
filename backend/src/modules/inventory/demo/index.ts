import { addDays } from '#common/calendar';
import { commandOf } from '#platform/define';
import type { DemoContext, PlannedProperty } from '../../../demo/context.js';
import type { PlannedRecord } from '../../../demo/timeline.js';
import { assets, procurements, renovations } from '../index.js';
import { planSupplies } from './supplies.js';

/** What every room has: its name, category and price. */
const FURNITURE = [
  ['Bed frame', 'bed', 220],
  ['Mattress', 'mattress', 180],
  ['Wardrobe', 'wardrobe', 190],
  ['Desk', 'desk', 85],
  ['Desk chair', 'chair', 45],
] as const;

const LANDLORDS_APPLIANCES = ['Fridge', 'Washing machine'];
const PAINTING_PER_ROOM = 180;
const BUDGET_PER_ROOM = 1000;

interface Vendors {
  furniture: PlannedRecord;
  painter: PlannedRecord;
}

const roomIdsOf = ({ rooms }: PlannedProperty) => rooms.map(({ record }) => record.id);

/** A home from before the books began was furnished then, so its furniture has no bill. */
function recordFurniture({ timeline }: DemoContext, planned: PlannedProperty): void {
  const purchase_date = addDays(planned.leasedOn, 10);
  const items = FURNITURE.map(([name, category, cost]) => ({
    name,
    category,
    cost,
    purchase_date,
  }));
  timeline.on(purchase_date, commandOf(assets, 'furnishRooms'), () => ({
    room_ids: roomIdsOf(planned),
    items,
  }));
}

/** The first three weeks of a lease: the painter, and then the furniture in two deliveries. */
function planRenovation(
  { timeline }: DemoContext,
  planned: PlannedProperty,
  vendors: Vendors,
): void {
  const day = (days: number) => addDays(planned.leasedOn, days);
  const quantity = planned.rooms.length;

  const renovation = timeline.on(day(1), commandOf(renovations, 'create'), () => ({
    title: 'Paint and furnish',
    property_id: planned.property.id,
    room_ids: roomIdsOf(planned),
    start_date: day(1),
    end_date: day(20),
    budget: quantity * BUDGET_PER_ROOM,
  }));
  timeline.on(day(1), commandOf(renovations, 'start'), () => ({}), renovation);

  function order(
    vendor: PlannedRecord,
    lines: () => object[],
    deliveries: Record<number, number[]>,
  ) {
    const placed = timeline.on(day(2), commandOf(procurements, 'create'), () => ({
      vendor_id: vendor.id,
      renovation_id: renovation.id,
      expected_date: day(Math.max(...Object.keys(deliveries).map(Number))),
      lines: lines(),
    }));
    timeline.on(day(2), commandOf(procurements, 'approve'), () => ({}), placed);

    for (const [days, arrived] of Object.entries(deliveries)) {
      const delivery = {
        date: day(Number(days)),
        lines: arrived.map((line) => ({ line, quantity })),
      };
      timeline.on(delivery.date, commandOf(procurements, 'receive'), () => delivery, placed);
    }
  }

  const painting = {
    description: 'Paint a room, two coats',
    kind: 'service',
    quantity,
    unit_price: PAINTING_PER_ROOM,
  };
  order(vendors.painter, () => [painting], { 6: [1] });
  order(
    vendors.furniture,
    () =>
      FURNITURE.map(([description, category, unit_price]) => {
        return {
          description,
          kind: 'asset',
          category,
          quantity,
          unit_price,
          room_ids: roomIdsOf(planned),
        };
      }),
    { 8: [1, 2], 16: [3, 4, 5] },
  );
  timeline.on(day(20), commandOf(renovations, 'complete'), () => ({}), renovation);
}

/** Every home is furnished. The newest is still in renovation, and the oldest fit-outs have paid back. */
export default function planFitOuts(demo: DemoContext): void {
  const { timeline, billingStart } = demo;
  const vendors = {
    furniture: demo.vendorOf('Furniture'),
    painter: demo.addVendor('Painting', billingStart),
  };

  for (const planned of demo.properties) {
    if (planned.leasedOn < billingStart) recordFurniture(demo, planned);
    else planRenovation(demo, planned, vendors);

    for (const name of LANDLORDS_APPLIANCES) {
      timeline.on(planned.leasedOn, commandOf(assets, 'create'), () => {
        return { name, category: 'appliance', owner: 'landlord', property_id: planned.property.id };
      });
    }
  }
  planSupplies(demo);
}
