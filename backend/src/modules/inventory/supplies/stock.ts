import { formatDay } from '#common/calendar';
import { Conflict } from '#platform/errors';
import type { ChangeHandler } from '#platform/eventing';
import { stockMovementRecord, type StockMovement } from '../records/stock-movement.js';
import { supplyRecord } from '../records/supply.js';

type Movement = Pick<StockMovement, 'date' | 'number' | 'kind' | 'quantity'>;

/** The first day that ends with less than nothing, if there is one. */
function findShortfall(movements: Movement[]) {
  const ordered = movements.toSorted((a, b) => a.date.localeCompare(b.date) || a.number - b.number);
  let stock = 0;

  for (const [index, { date, kind, quantity }] of ordered.entries()) {
    stock = { counted: quantity, received: stock + quantity, used: stock - quantity }[kind];
    if (stock < 0 && ordered[index + 1]?.date !== date) return { date, missing: -stock };
  }
  return undefined;
}

/** As a change handler it covers every command: entries, corrections, deletions, restores and voids. */
export const stockIsNeverNegative: ChangeHandler<StockMovement> = {
  type: stockMovementRecord,

  onChange: (work, { state: { supply_id } }) =>
    work.once(`stock of ${supply_id}`, async () => {
      const changed = work
        .changedOf(stockMovementRecord)
        .filter(({ state }) => state.supply_id === supply_id);
      const changedIds = new Set(changed.map(({ id }) => id));
      const stored = await work.db
        .selectFrom('stock_movements')
        .select(['id', 'date', 'number', 'kind', 'quantity'])
        .where('supply_id', '=', supply_id)
        .where('system_deleted_at', 'is', null)
        .execute();

      const shortfall = findShortfall([
        ...stored.filter(({ id }) => !changedIds.has(id)),
        ...changed.filter(({ deleted }) => !deleted).map(({ state }) => state),
      ]);
      if (!shortfall) return;

      const { state } = await work.load(supplyRecord, { id: supply_id });
      const message = `The stock of ${state.name} would be ${shortfall.missing} short on ${formatDay(shortfall.date)}`;
      throw new Conflict(message, { quantity: message });
    }),
};
