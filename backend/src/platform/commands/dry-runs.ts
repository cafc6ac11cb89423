import { Injectable, type Type } from '@nestjs/common';
import { MoneyMovements, type CommandPreview } from './command-preview.js';
import { CommandRunner } from './command-runner.js';
import { Dispatcher } from './dispatcher.js';
import type { Origin } from './origin.js';
import { Rehearsals } from './rehearsals.js';

/** Runs a real command with its consequences and stores nothing, so the preview cannot differ. */
@Injectable()
export class DryRuns {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly runner: CommandRunner,
    private readonly rehearsals: Rehearsals,
    private readonly movements: MoneyMovements,
  ) {}

  /** It throws whatever the command would be refused with. */
  async preview(type: Type<object>, input: unknown, caller: Origin, supplied?: object) {
    const preview: CommandPreview = { warnings: [], movements: [] };

    const dryRun: Origin['dryRun'] = (command, decide) =>
      this.rehearsals.run(async (work) => {
        const outcome = await this.runner.decide(work, command, decide);
        preview.warnings = work.warnings.filter((one) => !work.movementNotes.has(one));
        preview.movements = this.movements.madeBy(work);
        return outcome;
      }, caller.signal);

    await this.dispatcher.dispatch(type, input, { ...caller, dryRun }, supplied);
    return preview;
  }
}
