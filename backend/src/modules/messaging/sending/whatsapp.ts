import { action } from '#platform/define';
import { Conflict, InvalidInput } from '#platform/errors';
import { actorOf, Requires, type UnitOfWork } from '#platform/eventing';
import { Notes, PickFields } from '#platform/records';
import { SENDABLE } from '../kinds/index.js';
import { messageRecord } from '../records/message.js';
import { compose, plainText } from '../wording/compose.js';
import { planMessages } from './plan.js';
import { messageFor } from './queue.js';
import { DraftMessage } from './requests.js';
import { checkContent } from './selection.js';

const LINK_TOKEN = /#[\w-]{56}/g;

/** The one message that a request means, whether or not it should wait. */
export async function findDraft(work: UnitOfWork, request: DraftMessage) {
  const { entity_id, recipient_id } = request;
  const plan = await planMessages(work, request, [entity_id]);
  const draft = plan.find(
    ({ recipient }) => !recipient || !recipient_id || recipient.id === recipient_id,
  );
  if (!draft) throw new InvalidInput({ entity_id: 'There is no such message' });
  if (!draft.recipient || draft.obstacle) throw new Conflict(draft.reason ?? '');
  return { ...draft, recipient: draft.recipient };
}

@Requires('write')
export class OpenInWhatsApp extends PickFields(DraftMessage, [
  'kind',
  'subject',
  'body',
  'entity_id',
  'recipient_id',
]) {
  @Notes('Message', { description: 'As it was opened, if it was edited' }) text?: string | null;
}

export const openInWhatsApp = action(OpenInWhatsApp, async (work, command) => {
  const { kind, text } = command;
  checkContent(command, actorOf(command)?.role);
  const draft = await findDraft(work, { ...command, channel: 'whatsapp' });
  const content = await compose(work, kind, draft);

  const data = {
    ...messageFor(kind, 'whatsapp', draft, draft.recipient),
    // A figure in the subject would be wrong once the text has been edited.
    subject: SENDABLE[kind].isFixed
      ? content.subject
      : `${SENDABLE[kind].label} · ${draft.reference}`,
    // A link in a stored text would let whoever reads it sign in as the tenant.
    body: text?.replace(LINK_TOKEN, '') ?? plainText(content),
  };
  return (await work.create(messageRecord, { type: 'WhatsAppMessageOpened', data })).id;
});
