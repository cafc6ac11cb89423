import { Injectable } from '@nestjs/common';
import { v5 as derivedId, NIL } from 'uuid';
import { dayInSingapore } from '#common/calendar';
import { inPages } from '#common/in-pages';
import { action } from '#platform/define';
import { Dispatcher, DryRun, Writer, type CommandContext } from '#platform/eventing';
import { newId } from '#platform/records';
import { abortable, anyOf, Database, type Db } from '#platform/storage';
import { Mailer } from '../delivery/mailer.js';
import { planMessages, type Planned, type PlanRequest } from './plan.js';
import { queueEmails } from './queue.js';
import {
  MessageContent,
  type PlannedMessage,
  type PreviewMessages,
  type QueuedMessages,
  type SendMessages,
} from './requests.js';
import { checkContent, selectRecords } from './selection.js';

const RECORDS_PER_QUERY = 500;

/** So many of the longest notices still fit in one commit. */
const MESSAGES_PER_COMMIT = 25;

type Target = Pick<PlannedMessage, 'entity_id' | 'recipient_id'>;

const keyOf = ({ entity_id, recipient_id }: Target) => `${entity_id} ${recipient_id}`;

function summarise({
  entity_id,
  reference,
  recipient,
  address,
  place,
  amount,
  reason,
  is_repeat,
}: Planned): PlannedMessage {
  return {
    ...{ entity_id, reference, address, is_repeat },
    recipient_id: recipient?.id ?? null,
    name: recipient?.name ?? null,
    place: place ?? null,
    amount: amount ?? null,
    reason: reason ?? null,
  };
}

class QueueMessages extends MessageContent {
  again?: boolean | null;
  unpaid_only?: boolean | null;
  targets!: Target[];
  batch_id!: string;
}

/** It plans again in its own turn at the writer, so two people who send at once send nothing twice. */
export const queueMessages = action(QueueMessages, async (work, command) => {
  const wanted = new Set(command.targets.map(keyOf));
  const ids = [...new Set(command.targets.map(({ entity_id }) => entity_id))];
  const plan = await planMessages(work, { ...command, channel: 'email' }, ids);
  const due = plan.filter((one) => !one.reason && wanted.has(keyOf(summarise(one))));
  return queueEmails(work, command.kind, due, command.batch_id);
});

/** Queues any number of emails in small, independent commits. */
@Injectable()
export class Sender {
  constructor(
    private readonly db: Database,
    private readonly dryRun: DryRun,
    private readonly dispatcher: Dispatcher,
    private readonly writer: Writer,
    private readonly mailer: Mailer,
  ) {}

  async preview(request: PreviewMessages, { actor, signal }: CommandContext) {
    checkContent(request, actor?.role);
    const db = abortable(this.db, signal);
    const plan = await this.plan(db, request, await selectRecords(db, request, dayInSingapore()));
    return {
      recipients: plan.filter(({ reason }) => !reason),
      skipped: plan.filter(({ reason }) => reason),
    };
  }

  async send(request: SendMessages, caller: CommandContext): Promise<QueuedMessages> {
    checkContent(request, caller.actor?.role);
    await this.writer.synchronise();
    const ids = await selectRecords(this.db, request, dayInSingapore());
    this.mailer.requireSettings();
    return this.queue(request, ids, caller);
  }

  /** Each commit has an idempotency key of its own, so a repeated request replays those that were made. */
  async queue(
    { kind, subject, body, again, unpaid_only }: SendMessages,
    ids: string[],
    caller: CommandContext,
  ) {
    const request = { kind, subject, body, again, unpaid_only, channel: 'email' as const };
    const { actor, idempotency: given } = caller;
    const batch_id = given ? derivedId(JSON.stringify([actor?.id, given]), NIL) : newId();

    const plan = await this.plan(this.db, request, ids);
    const queued: string[] = [];
    for (const [step, page] of inPages(plan, MESSAGES_PER_COMMIT).entries()) {
      if (!given && page.every(({ reason }) => reason)) continue;

      const idempotency = given && { ...given, route: `${given.route} ${step}` };
      const targets = page.map(({ entity_id, recipient_id }) => ({ entity_id, recipient_id }));
      const context = { ...caller, batchId: batch_id, idempotency };
      const result = await this.dispatcher.dispatch(
        QueueMessages,
        { kind, subject, body },
        context,
        { again, unpaid_only, targets, batch_id },
      );
      queued.push(...result.ids);
    }
    return { batch_id, queued: queued.length, skipped: await this.leftOut(plan, queued) };
  }

  private async leftOut(plan: PlannedMessage[], messageIds: string[]): Promise<PlannedMessage[]> {
    const queued = await this.db
      .selectFrom('messages')
      .select(['entity_id', 'recipient_id'])
      .where('id', '=', anyOf(messageIds))
      .execute();
    const keys = new Set(queued.map(keyOf));
    return plan
      .filter((one) => !keys.has(keyOf(one)))
      .map((one) => ({ ...one, reason: one.reason ?? 'A colleague has just sent or changed it' }));
  }

  private async plan(db: Db, request: PlanRequest, ids: string[]): Promise<PlannedMessage[]> {
    const plan: PlannedMessage[] = [];
    for (const page of inPages(ids, RECORDS_PER_QUERY)) {
      plan.push(...(await planMessages(this.dryRun.begin(db), request, page)).map(summarise));
    }
    return plan;
  }
}
