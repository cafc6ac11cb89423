import type { INestApplicationContext, Type } from '@nestjs/common';
import { addDays, dayInSingapore, daysBetween, type Day } from '#common/calendar';
import { inPages } from '#common/in-pages';
import { firstDayOf, monthOf, shiftMonth } from '#common/months';
import { Dispatcher, type CommandContext } from '#platform/eventing';
import { Database } from '#platform/storage';
import { PeopleGenerator } from '../../../backend/src/demo/people.js';
import { SeededRandom } from '../../../backend/src/demo/seeded-random.js';

const MONTHS_OF_BOOKS = 12;

/** Enough waiting commands to fill each of the writer's transactions. */
const BATCH_SIZE = 100;

/** What each part of a portfolio is entered with. */
export class Entry {
  readonly random = new SeededRandom();
  readonly people = new PeopleGenerator(this.random);
  readonly today = dayInSingapore();
  readonly booksOpen = firstDayOf(shiftMonth(monthOf(this.today), 1 - MONTHS_OF_BOOKS));
  readonly db: Database;
  readonly dispatcher: Dispatcher;
  readonly context: CommandContext;

  constructor(
    readonly app: INestApplicationContext,
    readonly adminId: string,
  ) {
    this.db = app.get(Database);
    this.dispatcher = app.get(Dispatcher);
    this.context = { actor: { id: adminId, role: 'admin' } };
  }

  /** Sends a command for each item, and returns the ids in their results. An input's `id` is its target. */
  each<Item>(
    items: Item[],
    command: Type<object>,
    inputFor: (item: Item, index: number) => object,
  ): Promise<string[]> {
    return inBatches(items, async (item, index) => {
      const input = inputFor(item, index);
      const target = 'id' in input ? { id: input.id } : {};
      return (await this.dispatcher.dispatch(command, input, this.context, target)).ids;
    });
  }

  some<Item>(percent: number, items: Item[]): Item[] {
    return items.filter(() => this.random.percent(percent));
  }

  dayBetween(first: Day, last: Day): Day {
    return addDays(first, this.random.between(0, daysBetween(first, last)));
  }
}

export async function inBatches<Item>(
  items: Item[],
  work: (item: Item, index: number) => Promise<string[]>,
): Promise<string[]> {
  const ids: string[] = [];
  for (const batch of inPages([...items.entries()], BATCH_SIZE)) {
    ids.push(...(await Promise.all(batch.map(([index, item]) => work(item, index)))).flat());
  }
  return ids;
}

export const times = (count: number) => Array.from({ length: count }, (_, index) => index);
