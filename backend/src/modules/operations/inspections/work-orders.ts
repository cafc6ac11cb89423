import type { Day } from '#common/calendar';
import { isDamage } from '#common/inspections';
import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { CalendarDay, displayIdOf, Reference } from '#platform/records';
import { AssigneeReference, checkAssignee } from '#modules/administration';
import { assetRecord } from '#modules/inventory';
import { roomRecord } from '#modules/leasing';
import { contactRecord } from '#modules/people';
import { maintenance } from '../maintenance/index.js';
import { inspectionItemRecord } from '../records/inspection-item.js';
import { inspectionRecord } from '../records/inspection.js';
import { workOrderRecord, type WorkOrder } from '../records/work-order.js';
import { recordsWith, type LoadedInspection } from './loading.js';

const TURNOVER_CHECKLIST = [
  'Remove what was left behind',
  'Clean the room',
  'Clean the mattress and the curtains',
  'Test the lights, the sockets and the aircon',
  'Change the door code, or count the keys',
];

class OrderWork extends RecordCommand {
  @Reference('Vendor', contactRecord, { resource: 'vendors' }) vendor_id?: string | null;
  @AssigneeReference() assignee_id?: string | null;
  @CalendarDay('Date') scheduled_date?: Day | null;
}

/** An item has one work order at a time, and so has a move-out for its turnover. */
async function orderOnce(
  work: UnitOfWork,
  { id, state }: LoadedInspection,
  { vendor_id, assignee_id, scheduled_date }: OrderWork,
  job: Pick<WorkOrder, 'title'> & Partial<WorkOrder>,
): Promise<string> {
  const earlier = (await recordsWith(work, workOrderRecord, 'inspection_id', id))
    .filter((order) => !order.deleted && order.state.status !== 'cancelled')
    .find((order) => order.state.inspection_item_id === job.inspection_item_id);
  if (earlier) throw new Conflict(`${displayIdOf(earlier)} is the work order for this already`);
  await checkAssignee(work, 'work', { assignee_id });

  const place = { property_id: state.property_id, room_id: state.room_id, inspection_id: id };
  const given = { vendor_id, assignee_id, scheduled_date };
  const data = { ...place, ...given, ...job, status: 'open' as const };
  return (await work.create(workOrderRecord, { type: 'WorkOrderCreated', data })).id;
}

const ANSWERS_WITH_ORDER = { status: 201, answer: maintenance } as const;

class OrderRepair extends OrderWork {}

export const repair = action(
  OrderRepair,
  async (work, command) => {
    const { id, state } = await work.load(inspectionItemRecord, command);
    const { name, condition, notes, asset_id } = state;
    if (!state.checked || !isDamage(condition)) {
      throw new Conflict(`${name} is not marked as poor, damaged or missing`);
    }

    const inspection = await work.load(inspectionRecord, { id: state.inspection_id });
    const asset = asset_id ? (await work.find(assetRecord, asset_id))?.state : undefined;
    const isStillThere = asset?.property_id === state.property_id;
    return orderOnce(work, inspection, command, {
      title: `${condition === 'missing' ? 'Replace' : 'Repair'}: ${name}`.slice(0, 200),
      description: notes,
      inspection_item_id: id,
      asset_id,
      // In a Whole Unit, the asset's own room says more.
      ...(state.area && isStillThere && { room_id: asset.room_id }),
    });
  },
  ANSWERS_WITH_ORDER,
);

class OrderTurnover extends OrderWork {}

export const turnover = action(
  OrderTurnover,
  async (work, command) => {
    const inspection = await work.load(inspectionRecord, command);
    const { kind, status, room_id } = inspection.state;
    if (kind !== 'move_out' || status !== 'completed') {
      throw new Conflict('Only a completed move-out inspection has a turnover');
    }

    const room = await work.load(roomRecord, { id: room_id });
    return orderOnce(work, inspection, command, {
      title: `Turnover of ${room.state.room_number}`,
      category: 'cleaning',
      checklist: TURNOVER_CHECKLIST.map((title) => ({ title, done: false })),
    });
  },
  ANSWERS_WITH_ORDER,
);
