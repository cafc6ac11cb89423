import { Injectable } from '@nestjs/common';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import { Database } from '../storage/database/connect.js';
import { TooManyAttempts } from '../errors.js';
import { checksumOf } from '../storage/keys/digest.js';
import type { Account } from './accounts.js';

const WINDOW_SECONDS = 15 * 60;
const MAX_FAILURES_PER_EMAIL = 10;
const MAX_FAILURES_PER_ADDRESS = 100;
const MAX_WRONG_CODES = 5;

/** A result of undefined is a failure. */
type Attempt<Found> = () => Promise<Found | undefined>;

/** Limits failed sign-ins. The counts are in the database, so every process shares them. */
@Injectable()
export class SignInLimiter {
  private readonly byEmail: RateLimiterPostgres;
  private readonly byAddress: RateLimiterPostgres;
  private readonly byCode: RateLimiterPostgres;
  private readonly pending = new Map<string, Promise<unknown>>();

  constructor(db: Database) {
    const limiter = (keyPrefix: string, points: number) =>
      new RateLimiterPostgres({
        storeClient: db.pool,
        storeType: 'pool',
        tableName: 'sign_in_attempts',
        tableCreated: true,
        duration: WINDOW_SECONDS,
        keyPrefix,
        points,
      });
    this.byEmail = limiter('email', MAX_FAILURES_PER_EMAIL);
    this.byAddress = limiter('address', MAX_FAILURES_PER_ADDRESS);
    this.byCode = limiter('code', MAX_WRONG_CODES);
  }

  /** Runs an attempt at a password, unless there were too many failures. */
  guard<Found>(email: string, address: string, attempt: Attempt<Found>) {
    return this.limited(this.byEmail, checksumOf(email.toLowerCase()), address, attempt);
  }

  /**
   * Wrong codes have a count of their own, which neither a right password nor a new one clears. A
   * new key for the authenticator app comes with a new epoch, and so starts afresh.
   */
  guardCode<Found>({ id, session_epoch }: Account, address: string, attempt: Attempt<Found>) {
    return this.limited(this.byCode, `${id}:${session_epoch}`, address, attempt);
  }

  /** Lets somebody who was locked out try again at once. */
  async clearFailures(email: string): Promise<void> {
    await this.byEmail.delete(checksumOf(email.toLowerCase()));
  }

  private limited<Found>(
    limiter: RateLimiterPostgres,
    key: string,
    address: string,
    attempt: Attempt<Found>,
  ) {
    const addressKey = checksumOf(address);

    return this.oneAtATime(key, async () => {
      await this.refuseIfExceeded(limiter, key);
      await this.refuseIfExceeded(this.byAddress, addressKey);

      const found = await attempt();
      if (found) await limiter.delete(key);
      else await Promise.all([limiter.penalty(key), this.byAddress.penalty(addressKey)]);
      return found;
    });
  }

  private async refuseIfExceeded(limiter: RateLimiterPostgres, key: string): Promise<void> {
    const used = await limiter.get(key);
    if (!used || used.remainingPoints > 0) return;

    const seconds = Math.ceil(used.msBeforeNext / 1000);
    const message = `Too many failed sign-in attempts. Try again in ${Math.ceil(seconds / 60)} min.`;
    throw new TooManyAttempts(message, seconds);
  }

  /** Guesses sent together would otherwise all pass the check before the first one is counted. */
  private oneAtATime<Result>(key: string, step: () => Promise<Result>): Promise<Result> {
    const queued = (this.pending.get(key) ?? Promise.resolve()).then(step, step);
    this.pending.set(key, queued);

    return queued.finally(() => {
      if (this.pending.get(key) === queued) this.pending.delete(key);
    });
  }
}
