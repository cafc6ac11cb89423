import { isDamage, ITEM_CONDITIONS, itemKeyOf, type ItemCondition } from '#common/inspections';
import { action, RecordCommand, type Validate } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { actorOf, Requires, type UnitOfWork } from '#platform/eventing';
import {
  Choice,
  displayIdOf,
  Notes,
  restoreNumbers,
  seesOnlyOwn,
  Text,
  Uuid,
  type LoadedRecord,
} from '#platform/records';
import { assetRecord } from '#modules/inventory';
import { inspectionItemRecord, type InspectionItem } from '../records/inspection-item.js';
import { inspectionRecord } from '../records/inspection.js';
import { checkNotDeducted } from './deductions.js';
import { addItem } from './item-list.js';
import { isUnderWay, itemsOf, recordsWith, type LoadedInspection } from './loading.js';

export function checkUnderWay(inspection: LoadedInspection): void {
  if (isUnderWay(inspection)) return;
  throw new Conflict(
    `${displayIdOf(inspection)} is ${inspection.state.status}. It has to be reopened first`,
  );
}

/** The first finding starts an inspection. */
export async function beginWork(work: UnitOfWork, id: string): Promise<LoadedInspection> {
  const inspection = await work.load(inspectionRecord, { id });
  checkUnderWay(inspection);
  if (inspection.state.status !== 'open') return inspection;
  return work.record(inspectionRecord, id, [{ type: 'InspectionStarted', data: {} }]);
}

@Requires('work')
class CreateInspectionItem {
  @Uuid('Inspection', { required: true }) inspection_id!: string;
  @Text('Name', { required: true, description: 'A name that is listed already gives that item' })
  name!: string;

  @Uuid('Asset', { description: 'One that the inspection lists, or did until it was moved' })
  asset_id?: string | null;
}

/** Somebody without a connection may have checked an asset that has left the list since. */
async function listedBefore(work: UnitOfWork, inspectionId: string, assetId: string) {
  const items = await recordsWith(work, inspectionItemRecord, 'inspection_id', inspectionId);
  const item = items.findLast(({ state }) => state.asset_id === assetId);
  if (!item) throw new InvalidInput({ asset_id: 'The inspection has never listed this asset' });
  await work.referenced(assetRecord, 'asset_id', assetId);

  const { name, asset_id, area, condition, move_in_item_id } = item.state;
  return { name, asset_id, area, condition, move_in_item_id };
}

export const createItem = action(CreateInspectionItem, async (work, command) => {
  const { inspection_id, name, asset_id } = command;
  const inspection = await work.referenced(inspectionRecord, 'inspection_id', inspection_id);
  const by = actorOf(command) ?? undefined;
  if (seesOnlyOwn(by) && inspection.state.assignee_id !== by?.id) {
    throw new InvalidInput({ inspection_id: 'Inspection not found' });
  }

  const items = await itemsOf(work, inspection);
  const listed = items.find(({ state }) => itemKeyOf(state) === itemKeyOf(command));
  if (listed) return listed.id;

  checkUnderWay(inspection);
  const values = asset_id
    ? await listedBefore(work, inspection_id, asset_id)
    : { name, condition: 'good' as const };
  return (await addItem(work, inspection, values)).id;
});

/** Takes no version, and changes only what it names, so that work saved late overwrites no more. */
@Requires('work')
class CheckInspectionItem extends RecordCommand {
  @Choice('Condition', ITEM_CONDITIONS, { description: 'Unless given, it stays as it is' })
  condition?: ItemCondition | null;

  @Notes('Notes', { description: 'Unless given, they stay as they are' }) notes?: string | null;
}

/** An amount goes when its item is marked as undamaged, and comes back if that was a slip. */
async function amountFor(
  work: UnitOfWork,
  { id, state }: LoadedRecord<InspectionItem>,
  condition: ItemCondition,
) {
  if (!isDamage(condition)) return null;
  if (isDamage(state.condition)) return state.amount ?? null;

  const past = await work.pastOf(inspectionItemRecord, [id]);
  return past.findLast(({ after }) => isDamage(after.state.condition))?.after.state.amount ?? null;
}

export const check = action(CheckInspectionItem, async (work, command) => {
  const item = await work.load(inspectionItemRecord, command);
  const { id, state } = item;
  const condition = command.condition ?? state.condition;
  const notes = command.notes && restoreNumbers(command.notes, state.notes ?? '');
  const amount = await amountFor(work, item, condition);
  // A note alone says nothing about the condition.
  const isConfirmed = Boolean(command.condition) || notes === undefined;

  const data = {
    ...(isConfirmed && !state.checked && { checked: true }),
    ...(condition !== state.condition && { condition }),
    ...(notes !== undefined && notes !== (state.notes ?? null) && { notes }),
    ...(amount !== (state.amount ?? null) && { amount }),
  };
  if (Object.keys(data).length === 0) return id;

  await beginWork(work, state.inspection_id);
  return work.record(inspectionItemRecord, id, [{ type: 'InspectionItemChecked', data }]).id;
});

/** A correction changes only the amount, which the office may enter after the inspection is completed. */
export const validateAmount: Validate<InspectionItem> = async (work, { id, state }) => {
  await checkNotDeducted(work, [id], `The amount for ${state.name} cannot change`);
  if (!state.amount) return;

  const inspection = await work.load(inspectionRecord, { id: state.inspection_id });
  if (inspection.state.kind !== 'move_out') {
    throw new InvalidInput({ amount: 'Only a move-out has amounts' });
  }
  if (!state.checked || !isDamage(state.condition)) {
    throw new InvalidInput({ amount: 'Mark the item as poor, damaged or missing first' });
  }
};
