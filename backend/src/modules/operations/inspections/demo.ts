import { addDays, type Day } from '#common/calendar';
import type { InspectionKind, ItemCondition } from '#common/inspections';
import { commandOf } from '#platform/define';
import { Database } from '#platform/storage';
import type { DemoContext, PlannedTenancy } from '../../../demo/context.js';
import { drawPicture, type PictureName } from '../../../demo/pictures.js';
import { inspectionItems, inspections } from './resources.js';

interface Finding {
  /** The start of the item's name. */
  item: string;
  condition: ItemCondition;
  notes: string;
  picture?: [PictureName, isMended: boolean];
  amount?: number;
}

const AT_MOVE_IN: Finding[] = [
  { item: 'Walls', condition: 'good', notes: 'Freshly painted', picture: ['ceiling', true] },
  { item: 'Floor', condition: 'fair', notes: 'Light scratches by the door' },
  { item: 'Keys', condition: 'good', notes: 'Two keys and one access card' },
];

const AT_MOVE_OUT: Finding[] = [
  {
    item: 'Walls',
    condition: 'damaged',
    notes: 'Two large stains from a spilt drink',
    picture: ['ceiling', false],
    amount: 150,
  },
  { item: 'Keys', condition: 'missing', notes: 'The access card was not returned', amount: 50 },
];

const SO_FAR: Finding[] = [
  {
    item: 'Lights',
    condition: 'poor',
    notes: 'The ceiling lamp flickers',
    picture: ['lamp', false],
  },
  { item: 'Floor', condition: 'fair', notes: 'As at move-in' },
];

function planInspection(
  demo: DemoContext,
  day: Day,
  stay: PlannedTenancy,
  kind: InspectionKind,
  findings: Finding[],
) {
  const { timeline } = demo;
  const db = demo.app.get(Database);
  const administrator = timeline.plan(day, async (context) => {
    const { actor } = await demo.asAdministrator(context);
    return actor ? [actor.id] : [];
  });
  const inspection = timeline.on(day, commandOf(inspections, 'create'), () => ({
    tenancy_id: stay.tenancy.id,
    kind,
    date: day,
    assignee_id: administrator.id,
  }));

  const items = findings.map(({ item: name, condition, notes, picture, amount }) => {
    const item = timeline.plan(day, async () => {
      const found = await db
        .selectFrom('inspection_items')
        .select('id')
        .where('inspection_id', '=', inspection.id)
        .where('asset_id', 'is', null)
        .where('name', 'like', `${name}%`)
        .execute();
      return found.map(({ id }) => id);
    });
    timeline.on(day, commandOf(inspectionItems, 'check'), () => ({ condition, notes }), item);
    if (amount) timeline.on(day, commandOf(inspectionItems, 'correct'), () => ({ amount }), item);
    if (picture) {
      demo.upload(day, item, {
        entity_type: 'inspection-item',
        document_type: 'Photo',
        file_name: `${picture[0]}.jpg`,
        draw: () => drawPicture(...picture),
      });
    }
    return item;
  });

  const take = (action: string) =>
    timeline.on(day, commandOf(inspections, action), () => ({}), inspection);
  return { items, take };
}

/** The next two tenants to leave, the last who left, and the two who came last. */
export default function planInspections(demo: DemoContext): void {
  const { timeline, today } = demo;
  const yesterday = timeline.daysAgo(1);
  const moves = demo.tenancies.filter((one) => !one.isRenewal && one.start_date < yesterday);
  const leaving = moves
    .filter((one) => !one.isContinued)
    .sort((a, b) => a.end_date.localeCompare(b.end_date));

  // A deposit is settled two days after the end at the earliest, so these two are still held.
  const [damaged, unfinished] = leaving.filter((one) => addDays(one.end_date, 2) >= today);
  const left = leaving.findLast((one) => addDays(one.end_date, 2) < today);
  const newcomers = moves.toSorted((a, b) => b.start_date.localeCompare(a.start_date)).slice(0, 2);

  function inspect(day: Day, stay: PlannedTenancy, kind: InspectionKind, findings: Finding[]) {
    const planned = planInspection(demo, day, stay, kind, findings);
    planned.take('checkRest');
    planned.take('complete');
    return planned;
  }

  const stays = new Set(
    [damaged, unfinished, left, ...newcomers].filter((one) => one !== undefined),
  );
  for (const stay of stays) inspect(stay.start_date, stay, 'move_in', AT_MOVE_IN);
  if (left) inspect(left.end_date, left, 'move_out', []).take('turnover');
  if (unfinished) planInspection(demo, yesterday, unfinished, 'move_out', SO_FAR);
  if (damaged) {
    const [walls] = inspect(yesterday, damaged, 'move_out', AT_MOVE_OUT).items;
    timeline.on(yesterday, commandOf(inspectionItems, 'repair'), () => ({}), walls);
  }
}
