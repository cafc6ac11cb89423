import { counted } from '#common/terms';
import type { ErasureRule, UnitOfWork } from '#platform/eventing';
import { idsOf, redactionOf, type DomainEvent } from '#platform/records';
import { erasureScopeOf, findMentions } from '#modules/documents';
import { forgetAttempts } from './delivery/outbox.js';
import { messageRecord, type Message } from './records/message.js';

async function messagesTo({ db }: UnitOfWork, personId: string): Promise<string[]> {
  return idsOf(
    await db.selectFrom('messages').select('id').where('recipient_id', '=', personId).execute(),
  );
}

/** The typed messages to others that name the person, each with the event that takes the person out of it. */
async function planRedactions(work: UnitOfWork, personId: string) {
  const scope = await erasureScopeOf(work, personId);
  const namesAt = (propertyId?: string | null) =>
    scope.places.has(propertyId ?? '')
      ? [...scope.identifiers, ...scope.firstNames]
      : scope.uniqueIdentifiers;

  const typed = await work.db
    .selectFrom('messages')
    .select(['id', 'property_id', 'subject', 'body'])
    .where('recipient_id', '!=', personId)
    .where((eb) =>
      eb.or([eb('kind', 'in', ['notice', 'ticket_update']), eb('channel', '=', 'whatsapp')]),
    )
    .execute();
  return typed.flatMap(({ id, property_id, subject, body }) => {
    const event = redactionOf([{ type: '', data: { subject, body } }], (text) =>
      findMentions(text, namesAt(property_id)),
    );
    return event ? { id, event } : [];
  });
}

export async function eraseMessagesTo(work: UnitOfWork, personId: string): Promise<void> {
  const own = await messagesTo(work, personId);
  await forgetAttempts(work.db, own);
  for (const { id, state } of await work.findAll(messageRecord, own)) {
    if (state.status === 'queued' || state.status === 'failed') {
      work.record(messageRecord, id, [{ type: 'MessageCancelled', data: {} }]);
    }
    work.record(messageRecord, id, [{ type: 'MessageTextErased', data: {} }]);
  }
}

export const messageErasureRule: ErasureRule = {
  async effects(work, { id }) {
    const own = (await messagesTo(work, id)).length;
    const named = (await planRedactions(work, id)).length;
    return {
      goes: [
        own > 0 && `The address and text of ${counted(own, 'message')} to them`,
        named > 0 && `Their name and numbers in ${counted(named, 'message')} to others`,
      ].filter((line) => line !== false),
    };
  },

  async onErase(work, person) {
    await eraseMessagesTo(work, person.id);

    const redactions = await planRedactions(work, person.id);
    await work.prefetch(idsOf(redactions));
    for (const { id, event } of redactions)
      work.record<Message, DomainEvent>(messageRecord, id, [event]);
  },
};
