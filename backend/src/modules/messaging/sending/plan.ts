import { sql } from 'kysely';
import { dayInSingapore, formatDay } from '#common/calendar';
import { groupBy } from '#common/group-by';
import type { MessageChannel, MessageStatus, SendableKind } from '#common/messages';
import type { UnitOfWork } from '#platform/eventing';
import { dayOfInstant } from '#platform/records';
import { anyOf } from '#platform/storage';
import { addressOf, type Draft } from '../kinds/composer.js';
import { SENDABLE } from '../kinds/index.js';
import type { MessageText } from '../records/message.js';
import { compose } from '../wording/compose.js';

export interface PlanRequest extends MessageText {
  kind: SendableKind;
  channel: MessageChannel;
  again?: boolean | null;
  unpaid_only?: boolean | null;
}

export interface Planned extends Draft {
  address: string | null;
  /** Why it would not be sent. */
  reason: string | undefined;
  /** That reason is only that it has gone before. */
  is_repeat: boolean;
}

interface Earlier {
  entity_id: string;
  recipient_id: string;
  status: MessageStatus;
  subject: string | null;
  body: string | null;
  at: string;
}

/** What has been emailed needs no WhatsApp message, but one that was only opened does not replace the email. */
function readEarlier(
  { db, today }: UnitOfWork,
  { kind, channel }: PlanRequest,
  ids: string[],
): Promise<Earlier[]> {
  const at = sql<string>`coalesce(sent_at, system_created_at)`;
  const isToday = sql<boolean>`(status = 'queued' or ${dayOfInstant(at)} = ${today})`;
  return db
    .selectFrom('messages')
    .select(['entity_id', 'recipient_id', 'status', 'subject', 'body', at.as('at')])
    .where('entity_id', '=', anyOf(ids))
    .where('kind', '=', kind)
    .where('status', 'in', channel === 'email' ? ['queued', 'sent'] : ['queued', 'sent', 'opened'])
    .$if(SENDABLE[kind].once === 'a day', (query) => query.where(isToday))
    .orderBy('number', 'desc')
    .execute();
}

function describeEarlier({ status, at }: Earlier): string {
  if (status === 'queued') return 'Already queued';
  const day = formatDay(dayInSingapore(new Date(at)));
  return status === 'sent' ? `Already sent on ${day}` : `Already opened in WhatsApp on ${day}`;
}

/** Who would get what about some records, and why the others would not. The command that queues them runs it too. */
export async function planMessages(
  work: UnitOfWork,
  request: PlanRequest,
  ids: string[],
): Promise<Planned[]> {
  const { kind, channel, again, unpaid_only } = request;
  const drafts = await SENDABLE[kind].draft(work, ids, request);
  const earlierAbout = groupBy(await readEarlier(work, request, ids), ({ entity_id }) => entity_id);

  const plan = drafts.map(async (draft): Promise<Planned> => {
    const { recipient, entity_id, obstacle, hold } = draft;
    // Two different notices on one day are no repeat.
    const text = SENDABLE[kind].isFixed && (await compose(work, kind, draft));
    const same = (earlierAbout.get(entity_id) ?? []).filter(
      ({ recipient_id, subject, body }) =>
        recipient_id === recipient?.id &&
        (!text || (subject === text.subject && `${body}\n`.startsWith(`${text.body}\n`))),
    );
    const earlier = again ? same.find(({ status }) => status === 'queued') : same[0];

    const address = recipient && addressOf(recipient, channel);
    const lack = channel === 'email' ? 'No email address' : 'No phone number';
    const barrier =
      obstacle ??
      (unpaid_only && draft.amount === 0 ? 'Nothing is left to pay' : undefined) ??
      (recipient ? hold : 'There is nobody to send it to') ??
      (address ? undefined : lack);
    const reason = barrier ?? (earlier && describeEarlier(earlier));
    return {
      ...draft,
      address,
      reason,
      is_repeat: !barrier && earlier !== undefined && earlier.status !== 'queued',
    };
  });
  return Promise.all(plan);
}
