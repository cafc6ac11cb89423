import { sql } from 'kysely';
import { dayInSingapore, type Day } from '#common/calendar';
import { isDamage } from '#common/inspections';
import { shortList } from '#common/terms';
import { action, checkTransition, pastDay, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires, type UnitOfWork } from '#platform/eventing';
import { CalendarDay, idsOf, UuidList, Version } from '#platform/records';
import { assetRecord } from '#modules/inventory';
import { inspectionItemRecord } from '../records/inspection-item.js';
import { inspectionRecord } from '../records/inspection.js';
import { beginWork } from './items.js';
import { itemsOf, type LoadedInspection } from './loading.js';

@Requires('work')
class CheckInspectionItems extends RecordCommand {
  @UuidList('Items', { max: 1000, description: 'Limits it to those that were on the screen' })
  item_ids?: string[] | null;
}

/** Confirms the unchecked items as they stand. One that was last known as damaged needs its own look. */
export const checkRest = action(CheckInspectionItems, async (work, { id, item_ids }) => {
  const fine = (await itemsOf(work, await beginWork(work, id)))
    .filter(({ state }) => !state.checked && !isDamage(state.condition))
    .filter((item) => item_ids?.includes(item.id) ?? true);

  for (const item of fine) {
    work.record(inspectionItemRecord, item.id, [
      { type: 'InspectionItemChecked', data: { checked: true } },
    ]);
  }
  return id;
});

@Requires('work')
class CompleteInspection extends RecordCommand {
  @CalendarDay('Inspected on', {
    description: 'Unless given, today. One that was reopened or entered afterwards keeps its day',
  })
  completed_on?: Day | null;

  @Version() version?: number | null;
}

function usualDay({ state: { completed_on, date }, created }: LoadedInspection) {
  const wasEnteredLater = date && date < dayInSingapore(new Date(created.at));
  return completed_on ?? (wasEnteredLater ? date : null);
}

/** The assets that a newer inspection has seen. In one room, the order of the stays decides. */
async function seenSince(work: UnitOfWork, { state }: LoadedInspection, assetIds: string[]) {
  const startOf = (stayId: unknown) => sql`(select start_date from tenancies where id = ${stayId})`;
  const { rows } = await sql<{ id: string }>`
    select asset_id as id
    from inspection_items as item join inspections as other on other.id = inspection_id
    where asset_id = any(${assetIds}) and item.system_deleted_at is null
      and other.completed_on is not null and other.status <> 'cancelled' and condition <> 'missing'
      and case when other.room_id = ${state.room_id}
        then (${startOf(sql`other.stay_id`)}, other.kind = 'move_out')
          > (${startOf(state.stay_id)}, ${state.kind === 'move_out'})
        else other.completed_on > ${state.completed_on} end`.execute(work.db);
  return new Set(idsOf(rows));
}

/** The items' conditions at an earlier completion, which the assets have been given once already. */
async function conditionsApplied(work: UnitOfWork, id: string, itemIds: string[]) {
  const steps = await work.pastOf(inspectionRecord, [id]);
  const completion = steps.findLast(({ event }) => event.type === 'InspectionCompleted');
  const past = completion ? await work.pastOf(inspectionItemRecord, itemIds) : [];

  return new Map(
    past
      .filter(({ event }) => event.position < (completion?.event.position ?? 0))
      .map(({ after }) => [after.id, after.state.condition]),
  );
}

async function updateAssets(work: UnitOfWork, inspection: LoadedInspection) {
  const items = await itemsOf(work, inspection);
  const assetIds = items.flatMap(({ state }) => state.asset_id ?? []);
  const newer = await seenSince(work, inspection, assetIds);
  const applied = await conditionsApplied(work, inspection.id, idsOf(items));

  for (const { id, deleted, state } of await work.findAll(assetRecord, assetIds)) {
    const item = items.find((one) => one.state.asset_id === id);
    if (!item || deleted || state.status !== 'active' || newer.has(id)) continue;

    const { condition } = item.state;
    if (condition === 'missing') continue;
    if (condition === state.condition || condition === applied.get(item.id)) continue;
    work.record(assetRecord, id, [{ type: 'AssetCorrected', data: { condition } }]);
  }
}

export const complete = action(CompleteInspection, async (work, command) => {
  const inspection = await work.load(inspectionRecord, command);
  checkTransition(inspectionRecord.workflow, inspection, 'complete');

  const unchecked = (await itemsOf(work, inspection)).filter(({ state }) => !state.checked);
  if (unchecked.length > 0) {
    throw new Conflict(`Still to check: ${shortList(unchecked.map(({ state }) => state.name))}`);
  }

  const given = { completed_on: command.completed_on ?? usualDay(inspection) };
  const completed = work.record(inspectionRecord, inspection.id, [
    { type: 'InspectionCompleted', data: { completed_on: pastDay(work, given, 'completed_on') } },
  ]);
  await updateAssets(work, completed);
  return completed.id;
});
