import { Injectable } from '@nestjs/common';
import { RateLimiterPostgres } from 'rate-limiter-flexible';
import { TooManyAttempts } from '../errors.js';
import { Database } from '../storage/database/connect.js';
import { checksumOf } from '../storage/keys/digest.js';

export interface RateLimit {
  /** Keeps its counts apart from those of other limits. */
  name: string;
  perHour: number;
}

/** Limits what outsiders may ask for. The counts are in the database, so every process shares them. */
@Injectable()
export class RateLimiter {
  private readonly counts: RateLimiterPostgres;

  constructor(db: Database) {
    this.counts = new RateLimiterPostgres({
      storeClient: db.pool,
      storeType: 'pool',
      tableName: 'sign_in_attempts',
      tableCreated: true,
      keyPrefix: 'hourly',
      duration: 60 * 60,
      points: 1,
    });
  }

  /** Counts one request by `key`, such as an IP address, and throws if that is one too many. */
  async count({ name, perHour }: RateLimit, key: string): Promise<void> {
    const used = await this.counts.penalty(`${name}:${checksumOf(key)}`);
    if (used.consumedPoints <= perHour) return;

    const seconds = Math.ceil(used.msBeforeNext / 1000);
    throw new TooManyAttempts(
      `Too many requests. Try again in ${Math.ceil(seconds / 60)} min.`,
      seconds,
    );
  }
}
