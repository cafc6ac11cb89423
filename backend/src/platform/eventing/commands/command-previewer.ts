import { Injectable, type Type } from '@nestjs/common';
import { MoneyMovements, type CommandPreview } from './command-preview.js';
import { CommandRunner } from './command-runner.js';
import { Dispatcher } from './dispatcher.js';
import type { CommandContext } from './command-context.js';
import { DryRun } from './dry-run.js';

/** The preview runs the real command and its change handlers, so the two cannot differ. */
@Injectable()
export class CommandPreviewer {
  constructor(
    private readonly dispatcher: Dispatcher,
    private readonly runner: CommandRunner,
    private readonly dryRun: DryRun,
    private readonly movements: MoneyMovements,
  ) {}

  /** Throws the error that the command itself would. */
  async preview(type: Type<object>, input: unknown, caller: CommandContext, supplied?: object) {
    const preview: CommandPreview = { warnings: [], movements: [] };

    const dryRun: CommandContext['dryRun'] = (command, decide) =>
      this.dryRun.run(async (work) => {
        const result = await this.runner.decide(work, command, decide);
        preview.warnings = work.warnings.filter((one) => !work.movementNotes.has(one));
        preview.movements = this.movements.madeBy(work);
        return result;
      }, caller.signal);

    await this.dispatcher.dispatch(type, input, { ...caller, dryRun }, supplied);
    return preview;
  }
}
