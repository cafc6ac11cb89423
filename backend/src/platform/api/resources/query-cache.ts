import { Injectable } from '@nestjs/common';
import { dayInSingapore } from '#common/calendar';
import { tablesVersion } from '../../eventing/log/checkpoint.js';
import { Database } from '../../storage/database/connect.js';

const MAX_ENTRIES = 20;

/**
 * After a change, every open browser sends the same queries. Each result is computed once, and is
 * kept until the day changes or any process changes the tables.
 */
@Injectable()
export class QueryCache {
  private readonly results = new Map<string, Promise<unknown>>();
  private version = '';

  constructor(private readonly db: Database) {}

  /** `query` must name the result and hold all that it depends on, the caller's role included. */
  async get<Result>(query: object, compute: () => Promise<Result>): Promise<Result> {
    const version = `${dayInSingapore()} ${await tablesVersion(this.db)}`;
    if (version !== this.version || this.results.size >= MAX_ENTRIES) this.results.clear();
    this.version = version;

    const key = JSON.stringify(query);
    const result = this.results.get(key) ?? compute();
    this.results.set(key, result);

    try {
      return (await result) as Result;
    } catch (error) {
      this.results.delete(key);
      throw error;
    }
  }
}
