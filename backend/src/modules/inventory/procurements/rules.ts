import { sql } from 'kysely';
import { AWAITING_DELIVERY, MAX_NEW_ASSETS } from '#common/inventory';
import { formatCents, sumOf } from '#common/money';
import type { Derive, Validate } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import type { ChangeHandler, DeletionRule, ErasureRule, UnitOfWork } from '#platform/eventing';
import { withErrorPath } from '#platform/records';
import { loadRoomsOf, needsRenovation, propertyWithRenovation } from '#modules/leasing';
import { propertyRecord } from '#modules/portfolio';
import { goesWithProperty } from '../records/deletion.js';
import {
  procurementRecord,
  totalOf,
  type OrderLine,
  type Procurement,
} from '../records/procurement.js';
import { supplyRecord } from '../records/supply.js';

/** The most that one bill can be for. */
const MAX_TOTAL = 999_999_999;

export const deriveOrder: Derive<Procurement> = async (work, given, before) => {
  const order = { ...before?.state, ...given };
  const property_id = await propertyWithRenovation(work, order);
  return property_id && !order.property_id ? { property_id } : {};
};

async function checkLine(work: UnitOfWork, line: OrderLine, propertyId?: string | null) {
  const { kind, quantity, supply_id, category } = line;
  if (kind === 'supply' && !supply_id)
    throw new InvalidInput({ supply_id: 'Must select a supply' });
  if (kind !== 'supply' && supply_id)
    throw new InvalidInput({ supply_id: 'Only a supply line has a supply' });
  if (supply_id) await work.referenced(supplyRecord, 'supply_id', supply_id);
  if (kind !== 'asset' && category)
    throw new InvalidInput({ category: 'Only an asset line has a category' });

  const rooms = line.room_ids ?? [];
  if (rooms.length === 0) return;
  if (kind !== 'asset') throw new InvalidInput({ room_ids: 'Only assets go to rooms' });
  if (!propertyId) throw new InvalidInput({ room_ids: 'An order for rooms needs their property' });
  if (quantity % rooms.length !== 0) {
    throw new InvalidInput({
      quantity: `${quantity} cannot be shared equally among ${rooms.length} rooms`,
    });
  }
  await loadRoomsOf(work, 'room_ids', rooms, propertyId);
}

async function checkLines(work: UnitOfWork, { lines, property_id }: Procurement) {
  for (const [index, line] of lines.entries()) {
    await withErrorPath(`lines.${index}`, () => checkLine(work, line, property_id));
  }

  if (sumOf(lines, ({ kind, quantity }) => (kind === 'asset' ? quantity : 0)) > MAX_NEW_ASSETS) {
    throw new InvalidInput({ lines: `One order can be for at most ${MAX_NEW_ASSETS} assets` });
  }
  if (totalOf(lines) > MAX_TOTAL) {
    throw new InvalidInput({ lines: `One order can come to at most ${formatCents(MAX_TOTAL)}` });
  }
}

export const validateOrder: Validate<Procurement> = (work, { state }) => checkLines(work, state);

/** A draft's rooms and supplies may have been deleted since it was written. */
export const checkOnApproval: ChangeHandler<Procurement> = {
  type: procurementRecord,
  async onChange(work, { state }, before) {
    if (before?.state.status === 'draft' && state.status === 'approved')
      await checkLines(work, state);
  },
};

const propertyRule: DeletionRule = {
  type: propertyRecord,
  hold: {
    rows: (id) => ({
      'approved orders': sql`procurements
        where property_id = ${id} and status not in ('draft', 'cancelled') and system_deleted_at is null`,
    }),
    advice: 'Mark it inactive instead',
  },
};

export const orderDeletionRules = [
  ...goesWithProperty(procurementRecord),
  needsRenovation(procurementRecord),
  propertyRule,
];

/** A delivery's bill needs a payee. */
export const vendorErasureRule: ErasureRule = {
  async refusals(work, person) {
    const open = await work.db
      .selectFrom('procurements')
      .select('display_id')
      .where('vendor_id', '=', person.id)
      .where('status', 'in', ['draft', ...AWAITING_DELIVERY])
      .where('system_deleted_at', 'is', null)
      .execute();
    return open.map(
      ({ display_id }) => `The order ${display_id} is still open. Close or cancel it`,
    );
  },
};
