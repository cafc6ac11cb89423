import { formatDay } from '#common/calendar';
import { TENANCY_STEPS } from '#common/options';
import { action, RecordCommand } from '#platform/define';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import { Choice, displayIdOf, Text, type LoadedRecord, type OneOf } from '#platform/records';
import { tenancyRecord } from '../tenancies/record.js';
import { predecessorOf } from '../tenancies/renewal-chain.js';
import type { Tenancy } from '../tenancies/tenancy.js';
import { applyUndo, reinstateTenancy, reopenPredecessor } from './reinstatement.js';
import { continuationStepOf, undoEventFor } from './step-history.js';
import { loadEndOfChain } from './successor.js';

const STEP_NAMES = { renewal: 'renewal', room_change: 'change of room' };

function checkNotMovedOut({ state }: LoadedRecord<Tenancy>): void {
  if (state.moved_out) throw new Conflict('A move-out has been recorded. Undo the move-out first');
}

function cancel(work: UnitOfWork, tenancy: LoadedRecord<Tenancy>, reason: string): void {
  checkNotMovedOut(tenancy);

  const data = { cancelled_on: work.today, cancellation_reason: reason };
  work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyCancelled', data }]);
}

/** For a booking, a renewal or a change of room that never began. */
class CancelTenancy extends RecordCommand {
  @Text('Reason', { required: true }) reason!: string;
}

export const cancelTenancy = action(CancelTenancy, async (work, command) => {
  const tenancy = await loadEndOfChain(work, command);
  const { start_date } = tenancy.state;
  cancel(work, tenancy, command.reason);
  if (start_date < work.today) {
    const began = `It was to begin on ${formatDay(start_date)}`;
    work.warn(`${began}. Cancelling is only for tenants who never came`);
  }

  const earlier = await predecessorOf(work, tenancy);
  const rollBack = work.savepoint();
  try {
    if (earlier) await reopenPredecessor(work, earlier, tenancy);
  } catch (error) {
    // The tenancy stays cancelled even if the earlier one cannot get its old end date back.
    if (!(error instanceof Conflict)) throw error;
    rollBack();
    work.warn(`${error.message}. So it keeps its end date`);
  }
  return tenancy.id;
});

async function undoEnding(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  step: 'notice' | 'move_out',
) {
  const { moved_out, termination_requested_date } = tenancy.state;
  if (step === 'notice') checkNotMovedOut(tenancy);

  const isRecorded = step === 'notice' ? termination_requested_date : moved_out;
  const undo = isRecorded && (await undoEventFor(work, tenancy, step));
  if (!undo) {
    throw new Conflict(
      step === 'notice'
        ? 'No notice was recorded with Give Notice. Edit the tenancy to change its dates'
        : 'No move-out has been recorded',
    );
  }
  await applyUndo(work, tenancy, undo);
  return tenancy.id;
}

async function undoContinuation(
  work: UnitOfWork,
  tenancy: LoadedRecord<Tenancy>,
  step: keyof typeof STEP_NAMES,
) {
  const earlier = await predecessorOf(work, tenancy);
  if (!earlier || continuationStepOf(earlier, tenancy) !== step) {
    throw new Conflict(`Tenancy ${displayIdOf(tenancy)} was not opened by a ${STEP_NAMES[step]}`);
  }

  cancel(work, tenancy, `The ${STEP_NAMES[step]} was undone`);
  await reopenPredecessor(work, earlier, tenancy);
  return earlier.id;
}

async function undoCancellation(work: UnitOfWork, id: string): Promise<string> {
  const { state } = await work.load(tenancyRecord, { id });
  if (!state.cancelled_on) throw new Conflict('The tenancy is not cancelled');

  const refusal = (reason: string) => new Conflict(`The cancellation cannot be undone: ${reason}`);
  const data = { cancelled_on: null };
  const tenancy = work.record(tenancyRecord, id, [{ type: 'TenancyCancellationUndone', data }]);
  await reinstateTenancy(work, tenancy, refusal);
  return id;
}

class UndoTenancyStep extends RecordCommand {
  @Choice('Step', TENANCY_STEPS, {
    required: true,
    description:
      'A renewal or a change of room is undone on the tenancy that it opened. That one is cancelled, and the answer is the earlier one',
  })
  step!: OneOf<typeof TENANCY_STEPS>;
}

export const undoTenancyStep = action(UndoTenancyStep, async (work, { id, step }) => {
  if (step === 'cancellation') return undoCancellation(work, id);

  const tenancy = await loadEndOfChain(work, { id });
  return step === 'notice' || step === 'move_out'
    ? undoEnding(work, tenancy, step)
    : undoContinuation(work, tenancy, step);
});
