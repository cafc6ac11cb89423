import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, Logger } from '@nestjs/common';
import { v5 as derivedId } from 'uuid';
import { Dispatcher, Writer } from '#platform/eventing';
import type { ScheduledJob } from '#platform/jobs';
import { Database, type Tables } from '#platform/storage';
import type { Outcome } from '../records/message.js';
import { Emails } from './emails.js';
import { failureOf, type Failure } from './failures.js';
import { CONNECTIONS, Mailer } from './mailer.js';
import { forgetAttempts, LEASE_MS, Outbox, type Claim } from './outbox.js';
import { RecordDelivery } from './outcome.js';

const POLL_MS = 500;

/** Ends a conversation that a server keeps alive without ever finishing it. */
const SEND_TIMEOUT_MS = 5 * 60 * 1000;

const RESTORED =
  'It was still queued in the backup that was restored, so it may have been sent already';
const NOT_MADE = 'The email could not be made';

type MessageRow = Tables['messages'];

/**
 * Sends the queued messages until none is left. It is one job, and not one for each message, so that a
 * batch of thousands keeps no upload waiting. Any number of workers can run it at once.
 */
@Injectable()
export class DeliveryJob implements ScheduledJob {
  readonly name = 'deliver-messages';
  readonly everyMs = 60_000;
  readonly wakesOn = ['MessageQueued', 'MessageRetried'];

  private readonly logger = new Logger(DeliveryJob.name);
  private isRunning = false;
  private isWanted = false;

  constructor(
    private readonly db: Database,
    private readonly outbox: Outbox,
    private readonly emails: Emails,
    private readonly mailer: Mailer,
    private readonly dispatcher: Dispatcher,
    private readonly writer: Writer,
  ) {}

  async run(stop: AbortSignal): Promise<void> {
    this.isWanted = true;
    if (this.isRunning || !this.mailer.isSetUp) return;

    this.isRunning = true;
    while (this.isWanted) {
      this.isWanted = false;
      await Promise.all(Array.from({ length: CONNECTIONS }, () => this.sendAll(stop)));
    }
    this.isRunning = false;
  }

  /** Never throws: it outlasts an outage of a store. */
  private async sendAll(stop: AbortSignal): Promise<void> {
    while (!stop.aborted) {
      try {
        if (await this.outbox.isEmpty()) return;
        const claim = await this.outbox.claimNext();
        await (claim ? this.deliver(claim, stop) : sleep(POLL_MS));
      } catch (error) {
        this.logger.warn(error);
        await sleep(2 * POLL_MS);
      }
    }
  }

  private async deliver(claim: Claim, stop: AbortSignal): Promise<void> {
    // An earlier try may have been recorded in the log, and not yet in the tables.
    if (claim.attempts > 1) await this.writer.synchronise();
    const message = await this.db
      .selectFrom('messages')
      .selectAll()
      .where('id', '=', claim.message_id)
      .executeTakeFirstOrThrow();
    if (message.status !== 'queued') return forgetAttempts(this.db, [message.id]);

    const result = await this.underLease(claim, async (signal) => {
      const tried = await this.tryToSend(message, claim, signal);
      if ('type' in tried) await this.record(message, tried, stop);
      return tried;
    });
    if ('type' in result) return result.type === 'MessageSent' ? this.outbox.resume() : undefined;

    // Somebody is waiting to see whether a test works.
    const isFinal = result.isPermanent || claim.is_last_try || message.kind === 'test';
    if (result.isGeneral) await this.outbox.pause(result);
    if (isFinal)
      await this.record(message, { type: 'MessageFailed', data: { reason: result.reason } }, stop);
    else await this.outbox.retryLater(claim, result.reason);
  }

  private async tryToSend(
    message: MessageRow,
    claim: Claim,
    signal: AbortSignal,
  ): Promise<Outcome | Failure> {
    if (await this.outbox.predatesRestore(message.id))
      return { type: 'MessageFailed', data: { reason: RESTORED } };

    const slot = sleep(Math.max(claim.wait_ms, 0));
    const prepared = await this.emails
      .prepare(message)
      .catch((error: unknown) => void this.logger.error(error));
    if (!prepared)
      return { problem: NOT_MADE, reason: NOT_MADE, isPermanent: false, isGeneral: false };
    if ('outcome' in prepared) return prepared.outcome;

    await slot;
    // A worker that was frozen must find out that its lease has gone before it sends.
    if (!(await this.outbox.renew(claim)))
      throw new Error('Another worker has taken the message over');
    try {
      await this.mailer.send(message.id, prepared.operatorName, { ...prepared.email, signal });
    } catch (error) {
      return failureOf(error as Error);
    }
    return { type: 'MessageSent', data: { ...prepared.kept, sent_at: new Date().toISOString() } };
  }

  /** Keeps trying through an outage, since an accepted message that is not recorded would go again. */
  private async record(
    { id, batch_id }: MessageRow,
    outcome: Outcome,
    stop: AbortSignal,
  ): Promise<void> {
    // The deliveries of a batch make one entry in the Audit Log.
    const context = {
      actor: null,
      batchId: batch_id ? derivedId('delivery', batch_id) : undefined,
    };
    for (;;) {
      try {
        await this.dispatcher.dispatch(RecordDelivery, {}, context, { id, outcome });
        return;
      } catch (error) {
        if (stop.aborted) throw error;
        this.logger.warn(error);
        await sleep(2 * POLL_MS);
      }
    }
  }

  /** The signal aborts if another worker takes the message over, or the time is up. */
  private async underLease<Result>(claim: Claim, work: (signal: AbortSignal) => Promise<Result>) {
    const lost = new AbortController();
    const deadline = setTimeout(() => lost.abort(), SEND_TIMEOUT_MS);
    let renewal = Promise.resolve();
    const timer = setInterval(() => {
      renewal = this.outbox.renew(claim).then(
        (isHeld) => (isHeld ? undefined : lost.abort()),
        (error: unknown) => this.logger.warn(error),
      );
    }, LEASE_MS / 3);

    try {
      return await work(lost.signal);
    } finally {
      clearTimeout(deadline);
      clearInterval(timer);
      await renewal;
    }
  }
}
