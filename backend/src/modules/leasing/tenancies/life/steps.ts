import { addDays } from '../../../../../../common/calendar.js';
import type { Folded, Work } from '../../../../platform/index.js';
import { withTerm } from '../../../portfolio/index.js';
import { predecessorOf } from '../chain-order.js';
import { tenancyRecord } from '../projection.js';
import type { Restored, Tenancy, TenancyEvent } from '../tenancy.js';

/* What a step replaced is read from the tenancy's history, so steps of any age can be undone. */

const STEP_EVENTS = {
  notice: { done: 'TenancyNoticeGiven', undone: 'TenancyNoticeUndone' },
  move_out: { done: 'TenancyEnded', undone: 'TenancyMoveOutUndone' },
  renewal: { done: 'TenancyRenewed', undone: 'TenancyRenewalUndone' },
  room_change: { done: 'TenancyRoomChanged', undone: 'TenancyRoomChangeUndone' },
} as const;

type Step = keyof typeof STEP_EVENTS;

/** The step by which a tenancy came to continue an earlier one. */
export function successionOf(earlier: Folded<Tenancy>, next: Folded<Tenancy>) {
  return earlier.state.room_id === next.state.room_id ? 'renewal' : 'room_change';
}

/** The tenancy as it was before the last step of this kind that has not been undone. */
async function stateBefore(work: Work, id: string, step: Step): Promise<Tenancy | undefined> {
  const states: Tenancy[] = [];

  for (const { event, before } of await work.pastOf(tenancyRecord, [id])) {
    if (before && event.type === STEP_EVENTS[step].done) states.push(before.state);
    if (event.type === STEP_EVENTS[step].undone) states.pop();
  }
  return states.at(-1);
}

/** An end date that has been corrected to a still later day stays. */
function earlierEnd(before: Tenancy, now: Tenancy): Restored {
  const { start_date, end_date, term = null } = before;
  if (!end_date || end_date < (now.end_date ?? '')) return {};

  return start_date === now.start_date ? { end_date, term } : withTerm({ end_date }, now);
}

function replacedBy(step: Step, before: Tenancy, now: Tenancy): Restored {
  const { renewal_date = null, termination_requested_date = null, moved_out = false } = before;

  switch (step) {
    case 'notice':
      return { ...earlierEnd(before, now), termination_requested_date };
    case 'move_out':
      return { ...earlierEnd(before, now), moved_out };
    case 'room_change':
      return earlierEnd(before, now);
    case 'renewal':
      return { renewal_date };
  }
}

/** The event that undoes a tenancy's last step of one kind, if it has taken one. */
export async function undoOf(
  work: Work,
  { id, state }: Folded<Tenancy>,
  step: Step,
): Promise<TenancyEvent | undefined> {
  const before = await stateBefore(work, id, step);
  return before && { type: STEP_EVENTS[step].undone, data: replacedBy(step, before, state) };
}

/** Takes a renewal or a change of room again, if the earlier tenancy's dates are as undoing it left them. */
export async function redoSuccession(work: Work, tenancy: Folded<Tenancy>): Promise<void> {
  const earlier = await predecessorOf(work, tenancy);
  if (!earlier) return;

  const step = successionOf(earlier, tenancy);
  const { done, undone } = STEP_EVENTS[step];
  const last = (await work.pastOf(tenancyRecord, [earlier.id])).findLast(
    ({ event, before, after }) =>
      event.type === done ||
      event.type === undone ||
      before?.state.start_date !== after.state.start_date ||
      before.state.end_date !== after.state.end_date,
  );
  const { start_date } = tenancy.state;
  if (last?.event.type !== undone || start_date <= earlier.state.start_date) return;

  const end_date = addDays(start_date, -1);
  if (end_date > (earlier.state.end_date ?? '')) return;

  work.record(tenancyRecord, earlier.id, [
    step === 'renewal'
      ? { type: 'TenancyRenewed', data: { renewal_date: start_date } }
      : { type: 'TenancyRoomChanged', data: withTerm({ end_date }, earlier.state) },
  ]);
}
