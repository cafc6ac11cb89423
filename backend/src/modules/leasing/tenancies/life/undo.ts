import { CommandHandler } from '@nestjs/cqrs';
import { formatDay } from '../../../../../../common/calendar.js';
import {
  Conflict,
  Decider,
  displayIdOf,
  type Folded,
  type Work,
} from '../../../../platform/index.js';
import { predecessorOf } from '../chain-order.js';
import { tenancyRecord } from '../projection.js';
import { takeItsPlaceAgain, undoStep } from '../rules.js';
import type { Tenancy } from '../tenancy.js';
import { CancelTenancy, UndoTenancyStep } from './commands.js';
import { successionOf, undoOf } from './steps.js';
import { loadLastStay } from './succession.js';

const STEP_NAMES = { renewal: 'renewal', room_change: 'change of room' };

function checkNotMovedOut({ state }: Folded<Tenancy>): void {
  if (state.moved_out) throw new Conflict('A move-out has been recorded. Undo the move-out first');
}

function cancel(work: Work, tenancy: Folded<Tenancy>, reason: string): void {
  checkNotMovedOut(tenancy);

  const data = { cancelled_on: work.today, cancellation_reason: reason };
  work.record(tenancyRecord, tenancy.id, [{ type: 'TenancyCancelled', data }]);
}

async function reopen(work: Work, earlier: Folded<Tenancy>, cancelled: Folded<Tenancy>) {
  const undo = await undoOf(work, earlier, successionOf(earlier, cancelled));
  if (undo) await undoStep(work, earlier, undo);
}

@CommandHandler(CancelTenancy)
export class CancelTenancyHandler extends Decider<CancelTenancy> {
  protected async decide(command: CancelTenancy, work: Work): Promise<string> {
    const tenancy = await loadLastStay(work, command);
    const { start_date } = tenancy.state;
    cancel(work, tenancy, command.reason);
    if (start_date < work.today) {
      const began = `It was to begin on ${formatDay(start_date)}`;
      work.warn(`${began}. Cancelling is only for tenants who never came`);
    }

    const earlier = await predecessorOf(work, tenancy);
    const takeBack = work.savepoint();
    try {
      if (earlier) await reopen(work, earlier, tenancy);
    } catch (error) {
      // The new room is given up even if the old one cannot be had again: the tenants then leave.
      if (!(error instanceof Conflict)) throw error;
      takeBack();
      work.warn(`${error.message}. So it keeps its end date`);
    }
    return tenancy.id;
  }
}

async function undoEnding(work: Work, tenancy: Folded<Tenancy>, step: 'notice' | 'move_out') {
  const { moved_out, termination_requested_date } = tenancy.state;
  if (step === 'notice') checkNotMovedOut(tenancy);

  const stands = step === 'notice' ? termination_requested_date : moved_out;
  const undo = stands && (await undoOf(work, tenancy, step));
  if (!undo) {
    throw new Conflict(
      step === 'notice'
        ? 'No notice was recorded with Give Notice. Edit the tenancy to change its dates'
        : 'No move-out has been recorded',
    );
  }
  await undoStep(work, tenancy, undo);
  return tenancy.id;
}

async function undoSuccession(work: Work, tenancy: Folded<Tenancy>, step: keyof typeof STEP_NAMES) {
  const earlier = await predecessorOf(work, tenancy);
  if (!earlier || successionOf(earlier, tenancy) !== step) {
    throw new Conflict(`Tenancy ${displayIdOf(tenancy)} was not opened by a ${STEP_NAMES[step]}`);
  }

  cancel(work, tenancy, `The ${STEP_NAMES[step]} was undone`);
  await reopen(work, earlier, tenancy);
  return earlier.id;
}

async function undoCancellation(work: Work, id: string): Promise<string> {
  const { state } = await work.load(tenancyRecord, { id });
  if (!state.cancelled_on) throw new Conflict('The tenancy is not cancelled');

  const refusal = (reason: string) => new Conflict(`The cancellation cannot be undone: ${reason}`);
  const data = { cancelled_on: null };
  const tenancy = work.record(tenancyRecord, id, [{ type: 'TenancyCancellationUndone', data }]);
  await takeItsPlaceAgain(work, tenancy, refusal);
  return id;
}

@CommandHandler(UndoTenancyStep)
export class UndoTenancyStepHandler extends Decider<UndoTenancyStep> {
  protected async decide({ id, step }: UndoTenancyStep, work: Work): Promise<string> {
    if (step === 'cancellation') return undoCancellation(work, id);

    const tenancy = await loadLastStay(work, { id });
    return step === 'notice' || step === 'move_out'
      ? undoEnding(work, tenancy, step)
      : undoSuccession(work, tenancy, step);
  }
}
