import { action, RecordCommand } from '#platform/define';
import { Requires } from '#platform/eventing';
import { messageRecord, type Message, type Outcome } from '../records/message.js';
import { forgetAttempts } from './outbox.js';

/** Records what became of a message in a worker's hands. It has no route. */
@Requires('administer')
export class RecordDelivery extends RecordCommand {
  outcome!: Outcome;
}

/** Leaves out the text that is stored already, and all of it once its recipient has been erased. */
function withNewTextOnly(message: Message, { type, data }: Outcome): Outcome {
  const isNew = ([name, value]: [string, unknown]) =>
    name === 'sent_at' || (!message.erased && value !== Reflect.get(message, name));
  return { type, data: Object.fromEntries(Object.entries(data).filter(isNew)) } as Outcome;
}

export const recordDelivery = action(RecordDelivery, async (work, { id, outcome }) => {
  const { state } = await work.load(messageRecord, { id });
  await forgetAttempts(work.db, [id]);

  const applies =
    outcome.type === 'MessageSent' ? state.status !== 'sent' : state.status === 'queued';
  if (applies) work.record(messageRecord, id, [withNewTextOnly(state, outcome)]);
  return id;
});
