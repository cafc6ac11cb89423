import { byListOrder, isDamage, itemKeyOf } from '../../../../../common/inspections';
import type { InspectionItem } from '../../../api/generated/types';

/** An item that was added without a connection has no id yet. */
export type ItemRef = Pick<InspectionItem, 'name' | 'asset_id'> & { id?: string };

export type Finding = Partial<Pick<InspectionItem, 'condition' | 'notes'>>;

export type Change =
  | { kind: 'add'; item: ItemRef }
  | { kind: 'check'; item: ItemRef; finding: Finding }
  | { kind: 'amount'; item: ItemRef; text: string }
  | { kind: 'photo'; item: ItemRef }
  | { kind: 'rest'; item?: undefined; itemIds: string[] };

/** A change that the server has not confirmed. */
export type Unsent = Change & {
  inspectionId: string;
  /** Its number and its room, which the user may no longer be able to look up. */
  inspectionName: string;
  /** A later change of the same thing takes this place, so that a note is sent whole and once. */
  slot: string;
  /** Its Idempotency-Key, and the name of its photo in the browser's storage. */
  key: string;
  madeAt: number;
  /** It waits until then for more typing. */
  dueAt: number;
  /** Why the server refused it. It stays until the user sends it again or discards it. */
  error?: string;
  /** Once it is confirmed, it is still shown until the items have been read again. */
  sentAt?: number;
};

export type ShownItem = ItemRef &
  Pick<InspectionItem, 'condition' | 'checked' | 'notes' | 'area' | 'photos'> & {
    /** As the server has it. */
    saved?: InspectionItem;
    amountText: string;
    changes: Unsent[];
  };

function apply(item: ShownItem, change: Unsent): ShownItem {
  const changed = { ...item, changes: [...item.changes, change] };
  if (change.kind === 'amount') return { ...changed, amountText: change.text };
  if (change.kind === 'rest') return { ...changed, checked: item.checked || !change.error };
  if (change.kind !== 'check') return changed;

  const { finding } = change;
  const found = { ...changed, ...finding, checked: item.checked || Boolean(finding.condition) };
  return isDamage(found.condition) ? found : { ...found, amountText: '' };
}

const concerns = (change: Unsent, item: ItemRef) =>
  change.kind === 'rest'
    ? change.itemIds.includes(item.id ?? '')
    : itemKeyOf(change.item) === itemKeyOf(item);

/** The items as they will be once the changes have arrived. */
export function withChanges(saved: InspectionItem[], changes: Unsent[]): ShownItem[] {
  const items = new Map<string, ShownItem>(
    saved.map((item) => [
      itemKeyOf(item),
      { ...item, saved: item, amountText: item.amount?.toFixed(2) ?? '', changes: [] },
    ]),
  );
  for (const { kind, item } of changes) {
    if (kind !== 'add' || items.has(itemKeyOf(item))) continue;

    const blank = { checked: false, notes: null, area: null, photos: [], amountText: '' };
    items.set(itemKeyOf(item), { ...item, ...blank, condition: 'good', changes: [] });
  }

  return [...items.values()]
    .sort(byListOrder)
    .map((item) => changes.filter((change) => concerns(change, item)).reduce(apply, item));
}
