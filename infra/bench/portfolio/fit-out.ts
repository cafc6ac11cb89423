import { addDays } from '#common/calendar';
import { groupBy } from '#common/group-by';
import { CONDITIONS } from '#common/inventory';
import { commandOf } from '#platform/define';
import { idsOf } from '#platform/records';
import { assets, procurements, renovations, stockMovements, supplies } from '#modules/inventory';
import { inspections } from '#modules/operations';
import { CreateVendor } from '#modules/people';
import { say } from '../../support/programs.js';
import type { Entry } from './entry.js';

/** Ten for each room, as name, category and price. */
const FURNITURE = [
  ['Bed frame', 'bed', 220],
  ['Mattress', 'mattress', 180],
  ['Wardrobe', 'wardrobe', 190],
  ['Desk', 'desk', 85],
  ['Desk chair', 'chair', 45],
  ['Bedside table', 'table', 35],
  ['Aircon unit', 'aircon', 900],
  ['Ceiling fan', 'appliance', 160],
  ['Reading lamp', 'lighting', 25],
  ['Curtains', 'furnishing', 70],
] as const;

const TENANCIES_PER_INSPECTION = 20;
const SUPPLIES = 50;
const USES_PER_PROPERTY = 10;

/**
 * Gives each room ten assets. One property in four gets them through a renovation's order, of which
 * the latest are still running, and each uses supplies ten times.
 */
export async function enterFitOut(entry: Entry) {
  const { db, random, today } = entry;

  const rooms = await db
    .selectFrom('rooms')
    .select(['id', 'property_id'])
    .orderBy('number')
    .execute();
  const homes = [...groupBy(rooms, (room) => room.property_id)].map(([property_id, own]) => {
    return { property_id, room_ids: idsOf(own) };
  });
  const renovated = homes.filter((_, index) => index % 4 === 0);
  const furnished = homes.filter((_, index) => index % 4 > 0);

  say('  Assets');
  await entry.each(furnished, commandOf(assets, 'furnishRooms'), ({ room_ids }) => ({
    room_ids,
    items: FURNITURE.map(([name, category, cost]) => {
      const purchase_date = addDays(today, -random.between(1, 1500));
      const dates = { purchase_date, warranty_end: addDays(purchase_date, 730) };
      return { name, category, cost, condition: random.pick(CONDITIONS), ...dates };
    }),
  }));

  say('  Renovations and orders');
  const [vendor_id] = await entry.each([0], CreateVendor, () => ({
    contact_first_name: 'Sample Furniture',
  }));
  const works = await entry.each(renovated, commandOf(renovations, 'create'), (home) => {
    const end_date = addDays(today, random.between(-300, 15));
    return {
      ...home,
      title: 'Refurnish',
      budget: 12_000,
      start_date: addDays(end_date, -20),
      end_date,
    };
  });
  const orders = await entry.each(
    renovated,
    commandOf(procurements, 'create'),
    ({ room_ids }, index) => ({
      vendor_id,
      renovation_id: works[index],
      lines: FURNITURE.map(([description, category, unit_price]) => {
        return {
          description,
          kind: 'asset',
          category,
          quantity: room_ids.length,
          unit_price,
          room_ids,
        };
      }),
    }),
  );
  await entry.each(orders, commandOf(procurements, 'approve'), (id) => ({ id }));
  await entry.each(renovated, commandOf(procurements, 'receive'), ({ room_ids }, index) => ({
    id: orders[index],
    date: today,
    lines: FURNITURE.map((_, line) => ({ line: line + 1, quantity: room_ids.length })),
  }));
  const ended = await db
    .selectFrom('renovations')
    .select(['id', 'end_date as completed_on'])
    .where('end_date', '<', today)
    .orderBy('number')
    .execute();
  await entry.each(ended, commandOf(renovations, 'complete'), (renovation) => renovation);

  say('  Inspections');
  const tenancies = idsOf(
    await db
      .selectFrom('tenancies')
      .select('id')
      .where('start_date', '<', today)
      .where('end_date', '>', today)
      .orderBy('number')
      .execute(),
  );
  const inspected = tenancies.filter((_, index) => index % TENANCIES_PER_INSPECTION === 0);
  await entry.each(inspected, commandOf(inspections, 'create'), (tenancy_id) => {
    return { tenancy_id, kind: 'move_out', date: addDays(today, random.between(0, 90)) };
  });

  say('  Supplies');
  const stocked = await entry.each(
    Array.from({ length: SUPPLIES }),
    commandOf(supplies, 'create'),
    (_, index) => {
      return { name: `Supply ${index + 1}`, unit: 'piece', reorder_level: 20 };
    },
  );
  const move = commandOf(stockMovements, 'create');
  await entry.each(stocked, move, (supply_id) => {
    return { supply_id, kind: 'counted', quantity: homes.length, date: addDays(today, -366) };
  });
  await entry.each(
    homes.flatMap((home) => Array.from({ length: USES_PER_PROPERTY }, () => home)),
    move,
    ({ property_id }) => ({
      supply_id: random.pick(stocked),
      kind: 'used',
      quantity: random.between(1, 3),
      date: addDays(today, -random.between(0, 365)),
      property_id,
    }),
  );
}
