import type { INestApplicationContext, Type } from '@nestjs/common';
import { Dispatcher, type CommandContext } from '#platform/eventing';

/** Enough waiting commands to fill each of the writer's transactions. */
const BATCH_SIZE = 100;

/** Sends a command for each item, and returns the ids in their results. An input's `id` is its target. */
export async function sendEach<Item>(
  app: INestApplicationContext,
  context: CommandContext,
  items: Item[],
  command: Type<object>,
  inputFor: (item: Item, index: number) => object,
): Promise<string[]> {
  const dispatcher = app.get(Dispatcher);
  const ids: string[] = [];

  for (let first = 0; first < items.length; first += BATCH_SIZE) {
    const outcomes = items.slice(first, first + BATCH_SIZE).map((item, index) => {
      const input = inputFor(item, first + index);
      return dispatcher.dispatch(command, input, context, 'id' in input ? { id: input.id } : {});
    });
    ids.push(...(await Promise.all(outcomes)).flatMap((outcome) => outcome.ids));
  }
  return ids;
}
