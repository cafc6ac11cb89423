import { commandOf } from '#platform/define';
import type { DemoContext } from '../../../demo/context.js';
import { procurements, stockMovements, supplies } from '../index.js';

/** Each with its unit, its reorder level, how many were bought and at what price, and how many a visit uses. */
const SUPPLIES = [
  ['LED bulb, E27', 'piece', 6, 24, 4.5, 2],
  ['AA battery for locks', 'pack', 4, 12, 3.9, 1],
  ['Floor cleaner', 'bottle', 3, 12, 6.8, 1],
  ['Bin bags', 'roll', 10, 30, 2.2, 3],
] as const;

const USED_DAYS_AGO = [44, 37, 30, 23, 16, 9, 2];

/** One order for the store, and weekly use that has left the bin bags low. */
export function planSupplies(demo: DemoContext): void {
  const { timeline, properties } = demo;
  const date = timeline.daysAgo(50);
  const vendor = demo.addVendor('Hardware', date);

  const lines = SUPPLIES.map(([name, unit, reorder_level, quantity, unit_price, used]) => {
    const supply = timeline.on(date, commandOf(supplies, 'create'), () => ({
      name,
      unit,
      reorder_level,
    }));
    return { supply, used, terms: { description: name, kind: 'supply', quantity, unit_price } };
  });
  const order = timeline.on(date, commandOf(procurements, 'create'), () => ({
    vendor_id: vendor.id,
    lines: lines.map(({ supply, terms }) => ({ ...terms, supply_id: supply.id })),
  }));
  const arrived = lines.map(({ terms }, index) => ({ line: index + 1, quantity: terms.quantity }));
  timeline.on(date, commandOf(procurements, 'approve'), () => ({}), order);
  timeline.on(date, commandOf(procurements, 'receive'), () => ({ date, lines: arrived }), order);

  for (const [week, daysAgo] of USED_DAYS_AGO.entries()) {
    const day = timeline.daysAgo(daysAgo);
    for (const { supply, used: quantity } of lines) {
      timeline.on(day, commandOf(stockMovements, 'create'), () => {
        return {
          supply_id: supply.id,
          date: day,
          kind: 'used',
          quantity,
          property_id: properties[week]?.property.id,
        };
      });
    }
  }
}
