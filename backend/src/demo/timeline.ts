import type { Type } from '@nestjs/common';
import { addDays, type Day } from '#common/calendar';
import type { CommandContext, Dispatcher } from '#platform/eventing';
import type { SeededRandom } from './seeded-random.js';

/** A record that a planned command will create. Its id can be read once that command has run. */
export interface PlannedRecord {
  readonly id: string;
}

interface Step {
  day: Day;
  run(context: CommandContext): Promise<string[]>;
  ids: string[];
}

const OFFICE_OPENS = 'T09:00:00+08:00';
const OFFICE_MINUTES = 9 * 60;

/** Collects commands for days in the past, then runs them in order, each backdated to its day. */
export class Timeline {
  private readonly steps: Step[] = [];

  constructor(
    readonly today: Day,
    readonly random: SeededRandom,
    private readonly dispatcher: Dispatcher,
  ) {}

  daysAgo(days: number): Day {
    return addDays(this.today, -days);
  }

  /** Plans a command. `input` is called when the command runs, so it can read earlier commands' ids. */
  on(day: Day, command: Type<object>, input: () => object, target?: PlannedRecord) {
    return this.plan(day, async (context) => {
      const targeted = target && { id: target.id };
      return (await this.dispatcher.dispatch(command, input(), context, targeted)).ids;
    });
  }

  /** Plans any step that returns the ids of records. A step for today or later never runs. */
  plan(day: Day, run: Step['run']): PlannedRecord & { nth(index: number): PlannedRecord } {
    const step: Step = { day, run, ids: [] };
    if (day < this.today) this.steps.push(step);

    const nth = (index: number): PlannedRecord => ({
      get id() {
        const id = step.ids[index];
        if (id !== undefined) return id;
        throw new Error(`The demo needs a record before it is created on ${day}`);
      },
    });
    return Object.assign(nth(0), { nth });
  }

  /** Runs everything, spread over office hours and over the given members of staff. */
  async run(staff: NonNullable<CommandContext['actor']>[]): Promise<void> {
    for (const day of [...new Set(this.steps.map((step) => step.day))].sort()) {
      const ofThatDay = this.steps.filter((step) => step.day === day);
      const minutesApart = OFFICE_MINUTES / (ofThatDay.length + 1);

      for (const [index, step] of ofThatDay.entries()) {
        const minutes = (index + this.random.between(10, 99) / 100) * minutesApart;
        const at = new Date(Date.parse(day + OFFICE_OPENS) + minutes * 60_000).toISOString();
        step.ids = await step.run({ actor: this.random.pick(staff), backdatedTo: at });
      }
    }
  }
}
