import { formatDay } from '#common/calendar';
import { Conflict } from '#platform/errors';
import { restoreConflict, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, type LoadedRecord } from '#platform/records';
import { checkContactsAreLive } from '#modules/people';
import { findDoubleBooking } from '../tenancies/double-booking.js';
import { tenancyRecord } from '../tenancies/record.js';
import { findOverlapInChain, predecessorOf, successorOf } from '../tenancies/renewal-chain.js';
import { checkNoTenantIsErased } from '../tenancies/rules.js';
import { isBooked, type Tenancy, type TenancyEvent } from '../tenancies/tenancy.js';
import { continuationStepOf, redoContinuation, undoEventFor } from './step-history.js';

/* Booking a tenancy's days again, after an undo, a deletion or a restore. */

/**
 * Checks a tenancy that has just been restored or uncancelled, and redoes the renewal or change of
 * room that opened it. `refusal` builds the error to throw.
 */
export async function reinstateTenancy(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  refusal: (reason: string) => Conflict,
): Promise<void> {
  const { renews_id } = tenancy.state;
  const earlier = renews_id ? await work.find(tenancyRecord, renews_id) : undefined;
  if (earlier?.state.cancelled_on) throw refusal(`Tenancy ${displayIdOf(earlier)} is cancelled`);
  if (earlier?.state.moved_out) {
    throw refusal(`The tenants have moved out of Tenancy ${displayIdOf(earlier)}`);
  }

  const otherSuccessor = renews_id && (await successorOf(work, renews_id));
  if (!otherSuccessor) await redoContinuation(work, tenancy);

  const conflict =
    (await findDoubleBooking(work, tenancy)) ?? (await findOverlapInChain(work, tenancy));
  if (conflict) throw refusal(conflict);
  if (otherSuccessor) throw refusal(`Tenancy ${displayIdOf(otherSuccessor)} has taken its place`);

  await checkNoTenantIsErased(work, tenancy);
}

/** Puts back the dates that a step replaced, unless the room has been let since. */
export async function applyUndo(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  undo: TenancyEvent,
) {
  const restored = work.record(tenancyRecord, tenancy.id, [undo]);
  const { end_date } = restored.state;
  if (end_date === tenancy.state.end_date) return;

  const name = `Tenancy ${displayIdOf(tenancy)}`;
  const until = end_date ? `until ${formatDay(end_date)} again` : 'without an end date again';
  const conflict = await findDoubleBooking(work, restored);
  if (conflict) throw new Conflict(`${name} cannot run ${until}. ${conflict}`);

  await checkNoTenantIsErased(work, restored);
  work.warn(`${name} runs ${until}`);
}

/** Undoes, on the earlier tenancy, the renewal or change of room that opened `next`. */
export async function reopenPredecessor(
  work: UnitOfWork,
  earlier: LoadedRecord<Tenancy>,
  next: LoadedRecord<Tenancy>,
) {
  const undo = await undoEventFor(work, earlier, continuationStepOf(earlier, next));
  if (undo) await applyUndo(work, earlier, undo);
}

export const tenancyDeletionRule: DeletionRule<Tenancy> = {
  type: tenancyRecord,

  async onDelete(work, tenancy) {
    const isDeletedToo = ({ state }: LoadedRecord<Tenancy>) =>
      [state.room_id, state.property_id].some((id) => id === tenancy.deleted?.with);
    const earlier = await predecessorOf(work, tenancy);
    if (!earlier || isDeletedToo(earlier) || tenancy.state.cancelled_on) return;

    const successor = await successorOf(work, tenancy.id);
    if (successor && !isDeletedToo(successor)) return;

    await reopenPredecessor(work, earlier, tenancy);
  },

  async onRestore(work, tenancy) {
    if (isBooked(tenancy)) {
      await reinstateTenancy(work, tenancy, (reason) => restoreConflict(tenancy, reason));
    }
    await checkContactsAreLive(work, tenancy, tenancy.state.tenants);
  },
};
