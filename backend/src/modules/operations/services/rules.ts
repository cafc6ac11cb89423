import type { Derive, Validate } from '#platform/define';
import { InvalidInput } from '#platform/errors';
import { checkNotDeleted, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import { idsOf, type LoadedRecord } from '#platform/records';
import { checkAssignee } from '#modules/administration';
import { checkRoomIsInProperty, roomRecord } from '#modules/leasing';
import { checkNoItemRepeats } from '../records/checklist.js';
import { serviceRecord, type Service } from '../records/service.js';
import { leaseEndOf } from './schedule.js';

const DATE_FIELDS = ['every', 'unit', 'first_date', 'last_date'] as const;

export const hasOtherDates = (service: Partial<Service>, before: Service) =>
  DATE_FIELDS.some((name) => (service[name] ?? null) !== (before[name] ?? null));

/** The past dates of a new or changed rhythm make no visits. */
export const deriveService: Derive<Service> = ({ today }, given, before) =>
  !before || hasOtherDates({ ...before.state, ...given }, before.state)
    ? { visits_from: today }
    : {};

export const validateService: Validate<Service> = async (work, { state }, before) => {
  if (state.last_date && state.last_date < state.first_date) {
    throw new InvalidInput({ last_date: 'Last date cannot be before the first date' });
  }
  await checkRoomIsInProperty(work, state);
  await checkAssignee(work, 'work', state, before);
  checkNoItemRepeats(state);
  if (before && !hasOtherDates(state, before)) return;

  const { after: leasedUntil } = await leaseEndOf(work, state.property_id);
  if (!leasedUntil || leasedUntil < state.first_date || leasedUntil < work.today) {
    work.warn("No visit is made until the property's lease is renewed");
  }
};

/** Makes sure that the dates before today never become visits. */
export function restartToday(work: UnitOfWork, service: LoadedRecord<Service>) {
  if (service.state.visits_from >= work.today) return service;

  const data = { visits_from: work.today };
  return work.record(serviceRecord, service.id, [{ type: 'ServiceCorrected', data }]);
}

const restoreService: DeletionRule<Service> = {
  type: serviceRecord,

  async onRestore(work, service) {
    const { room_id } = service.state;
    const room = room_id ? await work.find(roomRecord, room_id) : undefined;
    if (room) checkNotDeleted(service, room);
    restartToday(work, service);
  },
};

async function servicesOfRoom(work: UnitOfWork, roomId: string, deletedWith: string | null) {
  const rows = await work.db
    .selectFrom('services')
    .select('id')
    .where('room_id', '=', roomId)
    .where('deleted_with', deletedWith ? '=' : 'is', deletedWith)
    .execute();
  return work.findAll(serviceRecord, idsOf(rows));
}

/** A room's services go and return with it. When its property goes, that takes them itself. */
const servicesFollowRoom: DeletionRule = {
  type: roomRecord,

  async onDelete(work, { id, deleted }, cascade) {
    if (deleted?.with !== id) return;
    for (const service of await servicesOfRoom(work, id, null)) await cascade(service);
  },
  async onRestore(work, room, cascade) {
    if (work.before(room)?.deleted?.with !== room.id) return;
    for (const service of await servicesOfRoom(work, room.id, room.id)) await cascade(service);
  },
};

export const serviceDeletionRules = [restoreService, servicesFollowRoom];
