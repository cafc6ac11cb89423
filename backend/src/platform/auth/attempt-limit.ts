import { Injectable } from '@nestjs/common';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import { Database } from '../database/connect.js';
import { TooManyAttempts } from '../errors.js';
import { checksumOf } from '../keys/digest.js';

const WINDOW_SECONDS = 15 * 60;
const FAILURES_PER_EMAIL = 10;
const FAILURES_PER_ADDRESS = 100;

/** Limits failed sign-ins. The counts are in the database, so every process shares them. */
@Injectable()
export class AttemptLimit {
  private readonly byEmail: RateLimiterPostgres;
  private readonly byAddress: RateLimiterPostgres;
  private readonly underWay = new Map<string, Promise<unknown>>();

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
    this.byEmail = limiter('email', FAILURES_PER_EMAIL);
    this.byAddress = limiter('address', FAILURES_PER_ADDRESS);
  }

  /** Runs an attempt unless there were too many failures. One that finds nothing is a failure. */
  guard<Found>(email: string, address: string, attempt: () => Promise<Found | undefined>) {
    const emailKey = checksumOf(email.toLowerCase());
    const addressKey = checksumOf(address);

    return this.oneAtATime(emailKey, async () => {
      await this.refuseIfSpent(this.byEmail, emailKey);
      await this.refuseIfSpent(this.byAddress, addressKey);

      const found = await attempt();
      if (found) await this.byEmail.delete(emailKey);
      else await Promise.all([this.byEmail.penalty(emailKey), this.byAddress.penalty(addressKey)]);
      return found;
    });
  }

  /** Lets somebody who was locked out try again at once. */
  async forgive(email: string): Promise<void> {
    await this.byEmail.delete(checksumOf(email.toLowerCase()));
  }

  private async refuseIfSpent(limiter: RateLimiterPostgres, key: string): Promise<void> {
    const used = await limiter.get(key);
    if (!used || used.remainingPoints > 0) return;

    const seconds = Math.ceil(used.msBeforeNext / 1000);
    const message = `Too many failed sign-in attempts. Try again in ${Math.ceil(seconds / 60)} min.`;
    throw new TooManyAttempts(message, seconds);
  }

  /** Guesses sent together would otherwise all pass the check before the first one is counted. */
  private oneAtATime<Result>(key: string, step: () => Promise<Result>): Promise<Result> {
    const turn = (this.underWay.get(key) ?? Promise.resolve()).then(step, step);
    this.underWay.set(key, turn);

    return turn.finally(() => {
      if (this.underWay.get(key) === turn) this.underWay.delete(key);
    });
  }
}
