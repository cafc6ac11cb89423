import { Inject, Param } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { sql } from 'kysely';
import { SENDABLE_KINDS, type SendableKind } from '#common/messages';
import { OptionalText, ReadRoute, RecordsApi, Submitted, type Submission } from '#platform/api';
import {
  action,
  RecordCommand,
  ResourceRoutes,
  SETTINGS,
  type Feature,
  type ServiceSettings,
} from '#platform/define';
import { NotFound } from '#platform/errors';
import { Dispatcher, Requires } from '#platform/eventing';
import { Email, idsOf, isUuid, newId } from '#platform/records';
import { Database } from '#platform/storage';
import { Mailer } from './delivery/mailer.js';
import { Outbox } from './delivery/outbox.js';
import { messageRecord } from './records/message.js';
import { PostRoute } from './sending/controllers.js';
import { queueAbout } from './sending/queue.js';
import { messages, MessageView } from './sending/resource.js';
import { checkMaySend } from './sending/selection.js';

const CANCELLED_PER_COMMIT = 200;

const Count = () => ApiProperty({ type: 'integer' });

class BatchProgress {
  @ApiProperty({ format: 'uuid' }) id!: string;
  @ApiProperty({ enum: SENDABLE_KINDS }) kind!: SendableKind;
  @Count() total!: number;
  @Count() queued!: number;
  @ApiProperty({ type: 'integer', description: 'Those of the queued that wait for another try' })
  deferred!: number;
  @Count() sent!: number;
  @Count() failed!: number;
  @Count() cancelled!: number;
}

class MailStatus {
  @ApiProperty() is_set_up!: boolean;
  @ApiProperty({ description: 'The demo never sends' }) is_demo!: boolean;
  @OptionalText('The sender') from!: string | null;
  @Count() queued!: number;
  @OptionalText('Why the queued messages are waiting') problem!: string | null;
  @ApiProperty({ type: [BatchProgress], description: 'Those that are not finished' })
  batches!: BatchProgress[];
}

@Requires('administer')
class SendTestEmail {
  @Email('To', { description: 'Your own address, unless given' }) to?: string | null;
}

const sendTest = action(SendTestEmail, (work, { to }) =>
  queueAbout(work, 'test', [work.stamp.by ?? []].flat(), { address: to }),
);

class StopSending extends RecordCommand {}

const stopSending = action(StopSending, async (work, { id }) => {
  const queued = await work.db
    .selectFrom('messages')
    .select('id')
    .where('batch_id', '=', id)
    .where('status', '=', 'queued')
    .orderBy('number')
    .limit(CANCELLED_PER_COMMIT)
    .execute();
  return (await work.findAll(messageRecord, idsOf(queued))).map(
    (message) =>
      work.record(messageRecord, message.id, [
        { type: 'MessageCancelled', data: { reason: 'A colleague stopped the sending' } },
      ]).id,
  );
});

@ResourceRoutes('mail')
class MailController {
  constructor(
    private readonly api: RecordsApi,
    private readonly db: Database,
    private readonly dispatcher: Dispatcher,
    private readonly mailer: Mailer,
    private readonly outbox: Outbox,
    @Inject(SETTINGS) private readonly settings: ServiceSettings,
  ) {}

  @ReadRoute('', MailStatus, 'Whether email is set up, and what is waiting to go')
  async status(): Promise<MailStatus> {
    const { mail, isDemo = false } = this.settings;
    const { rows } = await sql<{
      queued: number;
      batch_ids: string[] | null;
      problem: string | null;
    }>`
      select count(*) as queued, array_agg(distinct batch_id) as batch_ids, (select problem from mail_server)
      from messages where status = 'queued'`.execute(this.db);
    const { queued = 0, batch_ids = null, problem = null } = rows[0] ?? {};
    return {
      is_set_up: Boolean(mail),
      is_demo: isDemo,
      from: mail?.from.address ?? null,
      queued,
      problem: mail && queued > 0 ? problem : null,
      batches: await this.readBatches(batch_ids ?? []),
    };
  }

  @PostRoute('test', SendTestEmail, MessageView, 201)
  async test(@Submitted() submission: Submission) {
    this.mailer.requireSettings();
    await this.outbox.resume();
    return this.api.submit(messages, SendTestEmail, submission);
  }

  @ReadRoute('batches/:id', BatchProgress, 'How far the sending of a batch has come')
  async batch(@Param('id') id: string): Promise<BatchProgress> {
    const [batch] = isUuid(id) ? await this.readBatches([id]) : [];
    if (!batch) throw new NotFound('Batch not found');
    return batch;
  }

  @PostRoute('batches/:id/stop', StopSending, BatchProgress)
  async stop(@Param('id') key: string, @Submitted() { context }: Submission) {
    const { id, kind } = await this.batch(key);
    checkMaySend(kind, context.actor?.role);
    const each = { actor: context.actor, batchId: newId() };
    while ((await this.dispatcher.dispatch(StopSending, {}, each, { id })).ids.length > 0);
    return this.batch(id);
  }

  private async readBatches(ids: string[]): Promise<BatchProgress[]> {
    const counts = ['queued', 'sent', 'failed', 'cancelled'].map(
      (status) => sql`count(*) filter (where status = ${status}) as ${sql.ref(status)}`,
    );
    const { rows } = await sql<BatchProgress>`
      select batch_id as id, min(kind) as kind, count(*) as total, ${sql.join(counts)},
        count(last_error) filter (where status = 'queued') as deferred
      from messages left join delivery_attempts on message_id = id
      where batch_id = any(${ids}) group by batch_id order by min(number)`.execute(this.db);
    return rows;
  }
}

export const mailStatusFeature: Feature = {
  controllers: [MailController],
  providers: [sendTest.handler, stopSending.handler],
  commandWording: [{ command: SendTestEmail, predicate: 'asked for a test email' }],
};
