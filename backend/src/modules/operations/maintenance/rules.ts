import type { Derive, Validate } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { checkAssignee } from '#modules/administration';
import { assetRecord } from '#modules/inventory';
import { checkRoomIsInProperty, propertyWithRenovation } from '#modules/leasing';
import { checkNoItemRepeats } from '../records/checklist.js';
import { ticketRecord } from '../records/ticket.js';
import type { WorkOrder } from '../records/work-order.js';

/** A new work order takes its ticket's room and category, or its asset's room, unless it is given others. */
export const deriveWorkOrder: Derive<WorkOrder> = async (work, given, before) => {
  if (before) return {};

  const ticket = given.ticket_id ? await work.find(ticketRecord, given.ticket_id) : undefined;
  const asset = given.asset_id ? await work.find(assetRecord, given.asset_id) : undefined;
  const source = (ticket ?? asset)?.state;
  if (!source || source.property_id !== given.property_id) return {};

  return {
    room_id: given.room_id ?? source.room_id,
    category: given.category ?? ticket?.state.category,
  };
};

/** An asset may move on later, so its place is checked only when it is chosen. */
async function checkAsset(
  work: UnitOfWork,
  { asset_id, property_id }: WorkOrder,
  before?: WorkOrder,
) {
  const isChosen = asset_id && asset_id !== before?.asset_id;
  const asset = isChosen ? await work.find(assetRecord, asset_id) : undefined;
  if (asset?.state.property_id && asset.state.property_id !== property_id) {
    throw new InvalidInput({ asset_id: `${displayIdOf(asset)} is at another property` });
  }
}

export const validateWorkOrder: Validate<WorkOrder> = async (work, { state }, before) => {
  await checkRoomIsInProperty(work, state);
  await checkAssignee(work, 'work', state, before);

  const ticket = state.ticket_id ? await work.find(ticketRecord, state.ticket_id) : undefined;
  if (ticket && ticket.state.property_id !== state.property_id) {
    throw new InvalidInput({ ticket_id: `${displayIdOf(ticket)} is about another property` });
  }
  await checkAsset(work, state, before);
  await propertyWithRenovation(work, state);
  if (state.renovation_id && state.service_id) {
    throw new InvalidInput({ renovation_id: "A service's visit cannot belong to a renovation" });
  }
  if (state.scheduled_time && !state.scheduled_date) {
    throw new InvalidInput({ scheduled_date: 'A time needs a date' });
  }
  checkNoItemRepeats(state);
};
