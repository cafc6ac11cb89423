import type { MessageChannel, MessageKind } from '#common/messages';
import type { UnitOfWork } from '#platform/eventing';
import { idsOf } from '#platform/records';
import { anyOf } from '#platform/storage';
import { addressOf, type Draft, type Recipient } from '../kinds/composer.js';
import { COMPOSERS } from '../kinds/index.js';
import { messageRecord, type MessageText, type NewMessage } from '../records/message.js';
import { compose, textToKeep } from '../wording/compose.js';

export function messageFor(
  kind: MessageKind,
  channel: MessageChannel,
  draft: Draft,
  recipient: Recipient,
): NewMessage {
  const { entity_type, entity_id, tenancy_id, property_id } = draft;
  const address = addressOf(recipient, channel);
  return {
    kind,
    channel,
    recipient_id: recipient.id,
    address,
    entity_type,
    entity_id,
    tenancy_id,
    property_id,
  };
}

/** A failed message that a new one replaces must not be retried as well. */
async function cancelReplaced(work: UnitOfWork, kind: MessageKind, drafts: Draft[]): Promise<void> {
  if (COMPOSERS[kind].isFixed) return;

  const failed = await work.db
    .selectFrom('messages')
    .select(['id', 'entity_id', 'recipient_id'])
    .where('entity_id', '=', anyOf(drafts.map(({ entity_id }) => entity_id)))
    .where('kind', '=', kind)
    .where('status', '=', 'failed')
    .execute();
  const replaced = failed.filter((old) =>
    drafts.some(
      ({ entity_id, recipient }) =>
        entity_id === old.entity_id && recipient?.id === old.recipient_id,
    ),
  );
  for (const { id } of await work.findAll(messageRecord, idsOf(replaced))) {
    work.record(messageRecord, id, [
      { type: 'MessageCancelled', data: { reason: 'A newer email replaced it' } },
    ]);
  }
}

/** Returns the ids of the new messages. A draft with an obstacle, or with no address, is left out. */
export async function queueEmails(
  work: UnitOfWork,
  kind: MessageKind,
  drafts: Draft[],
  batch_id?: string,
) {
  const sendable = drafts.filter(({ obstacle, recipient }) => !obstacle && recipient?.email);
  const ids: string[] = [];
  for (const draft of sendable) {
    if (!draft.recipient) continue;
    const text = textToKeep(kind, await compose(work, kind, draft));
    const data = { ...messageFor(kind, 'email', draft, draft.recipient), ...text, batch_id };
    ids.push((await work.create(messageRecord, { type: 'MessageQueued', data })).id);
  }
  await cancelReplaced(work, kind, sendable);
  return ids;
}

/** Queues the messages of a kind that no person has to choose the recipients of. */
export async function queueAbout(
  work: UnitOfWork,
  kind: MessageKind,
  ids: string[],
  given: MessageText = {},
) {
  return queueEmails(work, kind, await COMPOSERS[kind].draft(work, ids, given));
}
