import { sql } from 'kysely';
import { itemKeyOf, type ItemCondition } from '#common/inspections';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf, type LoadedRecord } from '#platform/records';
import { assetRecord } from '#modules/inventory';
import { roomRecord } from '#modules/leasing';
import { inspectionItemRecord, type InspectionItem } from '../records/inspection-item.js';
import { itemsOf, liveInspections, recordsWith, type LoadedInspection } from './loading.js';

/* Which items an open inspection lists, and the condition that each starts from. */

const CHECKLIST = [
  'Walls and ceiling',
  'Floor',
  'Door and lock',
  'Windows and curtains',
  'Lights and sockets',
  'Cleanliness',
  'Keys and access card',
];

type Listed = Pick<InspectionItem, 'name' | 'asset_id' | 'area' | 'condition'>;
type Item = LoadedRecord<InspectionItem>;

/** Nothing is still new after a stay. */
const afterUse = (condition: ItemCondition) => (condition === 'new' ? 'good' : condition);

export async function assetsPresent(
  work: UnitOfWork,
  { state }: LoadedInspection,
): Promise<Listed[]> {
  const room = await work.find(roomRecord, state.room_id);
  const isWholeUnit = room?.state.room_type === 'Whole Unit';
  const place = isWholeUnit ? 'property_id' : 'room_id';
  const assets = (await recordsWith(work, assetRecord, place, state[place])).filter(
    (asset) => !asset.deleted && asset.state.status === 'active',
  );
  const rooms = await work.findAll(
    roomRecord,
    assets.flatMap((asset) => asset.state.room_id ?? []),
  );
  const areaOf = (roomId?: string | null) =>
    rooms.find(({ id }) => id === roomId)?.state.room_number ?? 'Common area';

  return assets.map(({ id, state: { name, room_id, condition } }) => ({
    name,
    asset_id: id,
    area: isWholeUnit ? areaOf(room_id) : null,
    condition: state.kind === 'move_out' ? afterUse(condition) : condition,
  }));
}

/** What the room's last completed inspection found, apart from what a work order has put right since. */
async function lastFindings(work: UnitOfWork, inRoom: LoadedInspection[]) {
  const last = inRoom
    .filter(({ state }) => state.status === 'completed')
    .sort((a, b) => (a.state.completed_on ?? '').localeCompare(b.state.completed_on ?? ''))
    .at(-1);
  if (!last) return [];

  const { rows: repaired } = await sql<{ id: string }>`
    select inspection_item_id as id from maintenance
    where inspection_id = ${last.id} and status = 'done' and system_deleted_at is null
  `.execute(work.db);
  return (await itemsOf(work, last)).filter(({ id }) => !idsOf(repaired).includes(id));
}

const byKey = (items: Item[]) => new Map(items.map((item) => [itemKeyOf(item.state), item]));

async function wantedItems(work: UnitOfWork, inspection: LoadedInspection) {
  const { kind, room_id, stay_id } = inspection.state;
  const inRoom = await liveInspections(work, 'room_id', room_id);
  const moveIn = inRoom.find(({ state }) => state.stay_id === stay_id && state.kind === 'move_in');
  const atMoveIn = byKey(kind === 'move_out' ? await itemsOf(work, moveIn) : []);
  const known = byKey(await lastFindings(work, inRoom));
  const knownCondition = (name: string) =>
    afterUse(known.get(itemKeyOf({ name }))?.state.condition ?? 'good');

  const present = await assetsPresent(work, inspection);
  const earlier = [...atMoveIn.values()].map(({ state }) => state);
  // The move-in's checklist has what was added to the standard one, and lacks what was removed.
  const checklist = (
    earlier.length > 0 ? earlier.flatMap((one) => (one.asset_id ? [] : one.name)) : CHECKLIST
  ).map((name): Listed => ({ name, condition: knownCondition(name) }));

  const listed = [...present, ...checklist];
  return { atMoveIn, wanted: new Map(listed.map((one) => [itemKeyOf(one), one])) };
}

export function addItem(
  work: UnitOfWork,
  { id, state }: LoadedInspection,
  values: Listed & Pick<InspectionItem, 'move_in_item_id'>,
) {
  // A record gets its key only if its first event has a sealed field.
  const blank = { checked: false, notes: null };
  const data = { ...values, ...blank, inspection_id: id, property_id: state.property_id };
  return work.create(inspectionItemRecord, { type: 'InspectionItemCreated', data });
}

async function hasFindings({ db }: UnitOfWork, { id, state }: Item): Promise<boolean> {
  if (state.checked || state.notes) return true;

  const { rows } = await sql`
    select from document_links where entity_id = ${id} and deleted_with is null
    union all select from comments where entity_id = ${id} and system_deleted_at is null`.execute(
    db,
  );
  return rows.length > 0;
}

/** Brings an open inspection's list up to date. What somebody has checked, noted or photographed stays. */
export async function refreshItems(work: UnitOfWork, inspection: LoadedInspection): Promise<void> {
  const { wanted, atMoveIn } = await wantedItems(work, inspection);
  const all = await recordsWith(work, inspectionItemRecord, 'inspection_id', inspection.id);
  // A checklist item that somebody removed does not come back.
  const settled = byKey(all.filter(({ deleted, state }) => !deleted || !state.asset_id));

  for (const item of all.filter(({ deleted, state }) => !deleted && !('erased' in state))) {
    const { id, state } = item;
    const known = wanted.get(itemKeyOf(state));
    if (!known && state.asset_id && !(await hasFindings(work, item))) {
      work.record(inspectionItemRecord as Item['type'], id, [
        { type: 'InspectionItemDeleted', data: { deleted_with: id } },
      ]);
      continue;
    }

    const move_in_item_id = atMoveIn.get(itemKeyOf(state))?.id ?? null;
    const data = {
      ...(move_in_item_id !== (state.move_in_item_id ?? null) && { move_in_item_id }),
      ...(known &&
        !state.checked &&
        known.condition !== state.condition && {
          condition: known.condition,
        }),
    };
    if (Object.keys(data).length > 0) {
      work.record(inspectionItemRecord, id, [{ type: 'InspectionItemRefreshed', data }]);
    }
  }

  for (const [key, listed] of wanted) {
    if (settled.has(key)) continue;
    await addItem(work, inspection, { ...listed, move_in_item_id: atMoveIn.get(key)?.id });
  }
}
