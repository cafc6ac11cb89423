import { action, checkNotLocked, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import { Requires } from '#platform/eventing';
import { Flag, maskNumbersIn, Text } from '#platform/records';
import { workOrderRecord } from '../records/work-order.js';

/** Names its item by title, so that it holds while a colleague adds or reorders others. */
@Requires('work')
class TickWorkOrder extends RecordCommand {
  @Text('Checklist item', { required: true }) title!: string;
  @Flag('Done', { default: true }) done!: boolean;
}

export const tick = action(TickWorkOrder, async (work, { id, title, done }) => {
  const order = await work.load(workOrderRecord, { id });
  checkNotLocked(workOrderRecord.workflow, order, 'change the checklist of');

  const items = order.state.checklist ?? [];
  // A handyman reads a title with its long numbers masked, and so may see two alike.
  const masked = items.filter((item) => maskNumbersIn(item.title) === title);
  const ticked =
    items.find((item) => item.title === title) ??
    masked.find((item) => item.done !== done) ??
    masked[0];
  if (!ticked) throw new Conflict(`“${title}” is not on the checklist`);
  if (ticked.done === done) return id;

  const checklist = items.map((item) => (item === ticked ? { ...item, done } : item));
  return work.record(workOrderRecord, id, [{ type: 'WorkOrderCorrected', data: { checklist } }]).id;
});
