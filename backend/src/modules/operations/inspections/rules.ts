import { later } from '#common/calendar';
import { INSPECTION_NAMES } from '#common/inspections';
import type { Derive, Validate } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { checkAssignee } from '#modules/administration';
import {
  checkNotCancelled,
  predecessorOf,
  successorOf,
  tenancyRecord,
  type Tenancy,
} from '#modules/leasing';
import type { Inspection } from '../records/inspection.js';
import { liveInspections, type LoadedInspection } from './loading.js';

type Neighbour = typeof predecessorOf;

/** Follows renewals in one direction, for as long as they stay in the room. */
async function edgeOfStay(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  neighbourOf: Neighbour,
): Promise<LoadedRecord<Tenancy>> {
  const next = await neighbourOf(work, tenancy);
  return next?.state.room_id === tenancy.state.room_id
    ? edgeOfStay(work, next, neighbourOf)
    : tenancy;
}

export const firstTenancyOfStay = (work: UnitOfWork, tenancy: LoadedRecord<Tenancy>) =>
  edgeOfStay(work, tenancy, predecessorOf);

export const deriveInspection: Derive<Inspection> = async (work, given, before) => {
  if (before || !given.tenancy_id) return {};

  const tenancy = await work.load(tenancyRecord, { id: given.tenancy_id });
  checkNotCancelled(tenancy);
  const first = await firstTenancyOfStay(work, tenancy);
  const last = await edgeOfStay(work, tenancy, (_, { id }) => successorOf(work, id));
  const move = given.kind === 'move_in' ? first.state.start_date : last.state.end_date;

  return {
    stay_id: first.id,
    date: given.date ?? later(move ?? work.today, work.today),
    // A record gets its key only if its first event has a sealed field.
    notes: given.notes ?? null,
  };
};

/** Says why an inspection cannot be live, if its stay has another of its kind. */
export async function findRival(work: UnitOfWork, { id, state }: LoadedInspection) {
  const rival = (await liveInspections(work, 'stay_id', state.stay_id)).find(
    (other) => other.id !== id && other.state.kind === state.kind,
  );
  const name = INSPECTION_NAMES[state.kind].toLowerCase();
  return rival && `${displayIdOf(rival)} is the ${name} of this stay already`;
}

export const validateInspection: Validate<Inspection> = async (work, inspection, before) => {
  await checkAssignee(work, 'work', inspection.state, before);
  if (!inspection.state.date) throw new InvalidInput({ date: 'Date is required' });

  const rival = !before && (await findRival(work, inspection));
  if (!rival) return;

  const message = `${rival}. Use that one, or cancel or delete it`;
  throw new Conflict(message, { kind: message });
};
