import { addDays } from '#common/calendar';
import type { UnitOfWork } from '#platform/eventing';
import type { LoadedRecord } from '#platform/records';
import { withSuggestedTerm } from '#modules/portfolio';
import { tenancyRecord } from '../tenancies/record.js';
import { predecessorOf } from '../tenancies/renewal-chain.js';
import type { RestoredValues, Tenancy, TenancyEvent } from '../tenancies/tenancy.js';
import { endingOn } from './successor.js';

/* The values that a step replaced are read from the tenancy's events, so any step can be undone. */

const STEP_EVENTS = {
  notice: { done: 'TenancyNoticeGiven', undone: 'TenancyNoticeUndone' },
  move_out: { done: 'TenancyEnded', undone: 'TenancyMoveOutUndone' },
  renewal: { done: 'TenancyRenewed', undone: 'TenancyRenewalUndone' },
  room_change: { done: 'TenancyRoomChanged', undone: 'TenancyRoomChangeUndone' },
} as const;

type Step = keyof typeof STEP_EVENTS;

/** Whether a renewal or a change of room opened the next tenancy. */
export function continuationStepOf(earlier: LoadedRecord<Tenancy>, next: LoadedRecord<Tenancy>) {
  return earlier.state.room_id === next.state.room_id ? 'renewal' : 'room_change';
}

/** The tenancy as it was before the last step of this kind that has not been undone. */
async function stateBefore(work: UnitOfWork, id: string, step: Step): Promise<Tenancy | undefined> {
  const states: Tenancy[] = [];

  for (const { event, before } of await work.pastOf(tenancyRecord, [id])) {
    if (before && event.type === STEP_EVENTS[step].done) states.push(before.state);
    if (event.type === STEP_EVENTS[step].undone) states.pop();
  }
  return states.at(-1);
}

/** Restores the end date from before the step, unless the current end date is later still. */
function restoredEnd(before: Tenancy, now: Tenancy): RestoredValues {
  const { start_date, end_date, term = null, rolling } = before;
  if (now.rolling) return {};
  if (rolling) return { end_date: null, term, rolling };
  if (!end_date || end_date < (now.end_date ?? '')) return {};

  return start_date === now.start_date ? { end_date, term } : withSuggestedTerm({ end_date }, now);
}

function valuesToRestore(step: Step, before: Tenancy, now: Tenancy): RestoredValues {
  const { renewal_date = null, termination_requested_date = null, moved_out = false } = before;

  switch (step) {
    case 'notice':
      return { ...restoredEnd(before, now), termination_requested_date };
    case 'move_out':
      return { ...restoredEnd(before, now), moved_out };
    case 'room_change':
      return restoredEnd(before, now);
    case 'renewal':
      return { renewal_date };
  }
}

/** The event that undoes a tenancy's last step of one kind, if there was such a step. */
export async function undoEventFor(
  work: UnitOfWork,
  { id, state }: LoadedRecord<Tenancy>,
  step: Step,
): Promise<TenancyEvent | undefined> {
  const before = await stateBefore(work, id, step);
  return before && { type: STEP_EVENTS[step].undone, data: valuesToRestore(step, before, state) };
}

/** Redoes an undone renewal or room change, unless the earlier tenancy's dates have changed. */
export async function redoContinuation(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
): Promise<void> {
  const earlier = await predecessorOf(work, tenancy);
  if (!earlier) return;

  const step = continuationStepOf(earlier, tenancy);
  const { done, undone } = STEP_EVENTS[step];
  const last = (await work.pastOf(tenancyRecord, [earlier.id])).findLast(
    ({ event, before, after }) =>
      event.type === done ||
      event.type === undone ||
      before?.state.start_date !== after.state.start_date ||
      (before.state.end_date ?? null) !== (after.state.end_date ?? null),
  );
  const { start_date } = tenancy.state;
  if (last?.event.type !== undone || start_date <= earlier.state.start_date) return;

  const end_date = addDays(start_date, -1);
  if (!earlier.state.rolling && end_date > (earlier.state.end_date ?? '')) return;

  work.record(tenancyRecord, earlier.id, [
    step === 'renewal'
      ? { type: 'TenancyRenewed', data: { renewal_date: start_date } }
      : { type: 'TenancyRoomChanged', data: endingOn(earlier.state, end_date) },
  ]);
}
