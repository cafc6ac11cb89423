import { Injectable } from '@nestjs/common';
import { sql, type Expression } from 'kysely';
import { Database } from '../storage/database/connect.js';
import type { Caller } from './accounts.js';
import { hashOfSecret } from './secret.js';
import { Sessions } from './sessions.js';

/** Distinguishes an API key from an access token, also for secret scanners. */
export const API_KEY_PREFIX = 'rlk_';

export interface ActiveKey {
  id: string;
  name: string;
  secret_hash: string;
}

/** What authentication needs from the module that keeps the API keys. */
export abstract class ApiKeys {
  /** A query for the keys that work now. */
  abstract active(): Expression<ActiveKey>;
}

/** Finds who is calling: a member of staff or an API key. Nothing is cached, in any process. */
@Injectable()
export class Callers {
  constructor(
    private readonly db: Database,
    private readonly sessions: Sessions,
    private readonly keys: ApiKeys,
  ) {}

  /** For what outlasts a request, such as a stream or a signed link. */
  async ofSession(sessionId: string): Promise<Caller | undefined> {
    const caller =
      (await this.sessions.callerOf(sessionId)) ?? (await this.keyWith('id', sessionId));
    return caller?.must_set_up_two_factor ? undefined : caller;
  }

  ofKey(secret: string): Promise<Caller | undefined> {
    return this.keyWith('secret_hash', hashOfSecret(secret));
  }

  /** An API key has the viewer role, and its id serves as its session id. */
  private async keyWith(column: keyof ActiveKey, value: string): Promise<Caller | undefined> {
    const { rows } = await sql<ActiveKey>`
      select * from ${this.keys.active()} as key where ${sql.ref(column)} = ${value}
    `.execute(this.db);
    const [key] = rows;

    return key && { id: key.id, email: '', name: key.name, role: 'viewer', sessionId: key.id };
  }
}
