import { sumOf, toCents, toDollars } from '../../../../../common/money';
import type { Asset, OrderLineView, Procurement } from '../../../api/generated/types';

export interface LineValues {
  kind: OrderLineView['kind'];
  description: string | null;
  /** For each of its rooms, if it has any. */
  quantity: number | null;
  unit_price: number | null;
  supply_id: string | null;
  category: OrderLineView['category'];
  /** Null follows the order's rooms. An empty list is the common area. */
  own_rooms: string[] | null;
}

export interface OrderValues {
  vendor_id?: string | null;
  property_id?: string | null;
  renovation_id?: string | null;
  expected_date?: string | null;
  notes?: string | null;
  /** Chosen once for all the asset lines. Only the lines' rooms are sent. */
  room_ids: string[];
  lines: LineValues[];
}

type Destination = Pick<OrderValues, 'property_id' | 'room_ids'>;

/** Every key is set, or a new line would show the values of the removed line that had its index. */
export const blankLine = (kind: LineValues['kind']): LineValues => ({
  kind,
  description: null,
  quantity: 1,
  unit_price: null,
  supply_id: null,
  category: null,
  own_rooms: null,
});

export const isBlank = ({ description, unit_price, supply_id }: LineValues) =>
  !description && unit_price == null && !supply_id;

export function roomsOf(line: LineValues, order: Destination): string[] {
  return line.kind === 'asset' && order.property_id ? (line.own_rooms ?? order.room_ids) : [];
}

/** Half an item for each of two rooms stays a half, so that the server refuses it. */
export function quantityOf(line: LineValues, order: Destination): number | null {
  const { quantity } = line;
  if (quantity === null || !Number.isInteger(quantity)) return quantity;
  return quantity * Math.max(roomsOf(line, order).length, 1);
}

export function amountOf(lines: LineValues[], order: Destination): number {
  return toDollars(
    sumOf(lines, (line) => (quantityOf(line, order) ?? 0) * toCents(line.unit_price ?? 0)),
  );
}

export function toOrderBody(order: OrderValues) {
  const { vendor_id, property_id, renovation_id, expected_date, notes } = order;
  const lines = order.lines.map((line) => {
    const { kind, description, unit_price } = line;
    const rooms = roomsOf(line, order);
    return {
      kind,
      description,
      quantity: quantityOf(line, order),
      unit_price,
      supply_id: kind === 'supply' ? line.supply_id : null,
      category: kind === 'asset' ? line.category : null,
      room_ids: rooms.length > 0 ? rooms : null,
    };
  });
  return { vendor_id, property_id, renovation_id, expected_date, notes, lines };
}

/** The order's rooms are those of the line that has the most. */
export function linesAndRoomsOf({ lines }: Pick<Procurement, 'lines'>) {
  const lists = lines.map((line) => line.room_ids ?? []);
  const room_ids = lists.reduce((most, list) => (list.length > most.length ? list : most), []);

  return {
    room_ids,
    lines: lines.map((line): LineValues => {
      const { kind, description, unit_price, supply_id, category } = line;
      const rooms = line.room_ids ?? [];
      const follows = kind !== 'asset' || rooms.join() === room_ids.join();
      const quantity = line.quantity / Math.max(rooms.length, 1);
      const own_rooms = follows ? null : rooms;
      return { kind, description, quantity, unit_price, supply_id, category, own_rooms };
    }),
  };
}

/** A line for each name among a room's assets, at the first cost that is known for it. */
export function linesLike(assets: Pick<Asset, 'name' | 'category' | 'cost'>[]): LineValues[] {
  const lines = new Map<string, LineValues>();
  for (const { name, category, cost } of assets) {
    const key = name.toLowerCase();
    const line = lines.get(key) ?? {
      ...blankLine('asset'),
      description: name,
      category,
      quantity: 0,
    };
    lines.set(key, {
      ...line,
      quantity: (line.quantity ?? 0) + 1,
      unit_price: line.unit_price ?? cost,
    });
  }
  return [...lines.values()];
}
