export const ASSET_CATEGORIES = [
  'bed',
  'mattress',
  'wardrobe',
  'desk',
  'chair',
  'sofa',
  'table',
  'aircon',
  'appliance',
  'electronics',
  'lighting',
  'furnishing',
  'other',
] as const;

export const ASSET_OWNERS = ['operator', 'landlord'] as const;

/** The best comes first. */
export const CONDITIONS = ['new', 'good', 'fair', 'poor', 'damaged'] as const;

export const ASSET_STATUSES = ['active', 'disposed'] as const;
export const ASSET_LOCATIONS = ['room', 'common_area', 'store'] as const;

/** The most assets that one command makes, which keeps its commit well under the log's limit. */
export const MAX_NEW_ASSETS = 500;

export const MOVEMENT_KINDS = ['received', 'used', 'counted'] as const;

export const LINE_KINDS = ['asset', 'supply', 'service'] as const;

export const PROCUREMENT_STATUSES = [
  'draft',
  'approved',
  'partly_received',
  'received',
  'closed',
  'cancelled',
] as const;

/** An order in one of these statuses still expects deliveries. */
export const AWAITING_DELIVERY = ['approved', 'partly_received'] as const;

export const DELIVERY_STATUSES = ['received', 'void'] as const;
export const RENOVATION_STATUSES = ['planned', 'in_progress', 'completed', 'cancelled'] as const;

export const PAYBACK_STATUSES = [
  'no_costs',
  'paid_back',
  'expected',
  'too_early',
  'never',
] as const;

/** Labels are printed on A4 sheets of 3 by 7, such as Avery L7160. */
export const LABELS_PER_SHEET = 21;

/** The most labels in one file. They cover the assets that one command can make. */
export const MAX_LABELS = 25 * LABELS_PER_SHEET;

interface RoomsOfLine {
  line: number;
  quantity: number;
  room_ids?: string[] | null;
}

/** The room for each asset that has arrived: in turn, the one that has had the fewest of its line. */
export function shareAmongRooms(
  { line, quantity, room_ids }: RoomsOfLine,
  earlier: { lines: RoomsOfLine[] }[],
) {
  if (!room_ids?.length) return undefined;

  const served = earlier.flatMap(
    ({ lines }) => lines.find((one) => one.line === line)?.room_ids ?? [],
  );
  const rooms = room_ids.map((id) => ({ id, has: served.filter((one) => one === id).length }));
  return Array.from({ length: quantity }, () => {
    const emptiest = rooms.reduce((best, room) => (room.has < best.has ? room : best));
    emptiest.has += 1;
    return emptiest.id;
  });
}
