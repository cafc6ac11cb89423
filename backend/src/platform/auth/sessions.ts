import { createSecretKey, randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import jwt from 'jsonwebtoken';
import { sql } from 'kysely';
import { builtOnce } from '../database/built-once.js';
import { Database } from '../database/connect.js';
import { Lookups } from '../database/lookups.js';
import { anyOf } from '../database/prepared.js';
import type { Db } from '../database/tables.js';
import { NotAuthenticated } from '../errors.js';
import { InstallationSecret } from '../keys/installation-secret.js';
import { LOG_CHANNEL } from '../log/checkpoint.js';
import { sha256 } from '../keys/digest.js';
import { Accounts, User, userOf, type Account, type Caller } from './accounts.js';

const ACCESS_SECONDS = 15 * 60;
/** How long a session lasts without being used. */
const IDLE_LIMIT = sql`interval '30 days'`;
/** Two tabs may present the same refresh token together. Any later reuse means it was stolen. */
const REUSE_GRACE = sql`interval '30 seconds'`;

export class Session {
  @ApiProperty() access_token!: string;
  @ApiProperty() refresh_token!: string;
  @ApiProperty({ description: 'Seconds' }) expires_in!: number;
  @ApiProperty({ description: 'Unix time, in seconds' }) expires_at!: number;
  @ApiProperty({ enum: ['bearer'] }) token_type!: 'bearer';
  @ApiProperty() user!: User;
}

export const accessTokenKey = (secret: InstallationSecret) =>
  createSecretKey(secret.keyFor('access tokens'));

/**
 * An account that cannot sign in has no working session anyway. This keeps its old ones from working
 * again when it can. It belongs in the transaction that changes the account.
 */
export async function endSessionsOf(transaction: Db, accountId: string): Promise<void> {
  await sql`delete from sessions where account_id = ${accountId}`.execute(transaction);
}

/** Sessions are not events: losing them costs only a new sign-in. */
@Injectable()
export class Sessions {
  private readonly signingKey;
  private readonly callersOf;
  private readonly callers = new Lookups<Caller>((caller) => caller.sessionId);

  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    secret: InstallationSecret,
  ) {
    this.signingKey = accessTokenKey(secret);
    this.callersOf = builtOnce((ids) => this.selectCallers(ids));
  }

  async open(account: Account): Promise<Session> {
    const sessionId = randomUUID();
    await sql`
      with swept as (delete from sessions where expires_at < now())
      insert into sessions (id, account_id, credential, expires_at)
      values (${sessionId}, ${account.id}, ${sha256(account.password_hash)}, now() + ${IDLE_LIMIT})
    `.execute(this.db);

    return this.issueTokens({ ...account, sessionId });
  }

  /** Asked on every request, so that a changed role or password takes effect at once. */
  callerOf(sessionId: string): Promise<Caller | undefined> {
    return this.callers.find('session', sessionId, (ids) => this.callersOf(this.db.prepared, ids));
  }

  async refresh(refreshToken: string): Promise<Session> {
    const { rows } = await sql<{ session_id: string; in_time: boolean }>`
      update refresh_tokens set used_at = coalesce(used_at, now())
      where hash = ${sha256(refreshToken)}
      returning session_id, used_at > now() - ${REUSE_GRACE} as in_time
    `.execute(this.db);
    const [token] = rows;
    if (token && !token.in_time) await this.close(token.session_id);

    const caller = token && (await this.callerOf(token.session_id));
    if (!caller) throw new NotAuthenticated('Invalid refresh token');
    return this.issueTokens(caller);
  }

  /**
   * Lets one session outlast a change of password that is about to be recorded. It is good under
   * both passwords, so none of its requests fails, whenever or whether the change commits.
   */
  async carryOver(sessionId: string, currentHash: string, nextHash: string): Promise<void> {
    await sql`
      update sessions set credential = ${sha256(currentHash)}, next_credential = ${sha256(nextHash)}
      where id = ${sessionId}
    `.execute(this.db);
  }

  /** Also wakes the live streams, in whichever process, so that those of this session end. */
  async close(sessionId: string): Promise<void> {
    await sql`
      delete from sessions where id = ${sessionId} returning pg_notify(${LOG_CHANNEL}, '')
    `.execute(this.db);
  }

  private selectCallers(sessionIds: string[]) {
    return sql<Caller>`
      select account.id, account.email, account.name, account.role, sessions.id as "sessionId"
      from sessions join ${this.accounts.active()} as account on account.id = sessions.account_id
      where sessions.id = ${anyOf(sessionIds)}
        and sessions.expires_at > now()
        and sha256(convert_to(account.password_hash, 'UTF8'))
          in (sessions.credential, sessions.next_credential)
    `.compile(this.db);
  }

  private async issueTokens(caller: Caller): Promise<Session> {
    const refreshToken = randomBytes(32).toString('base64url');
    await sql`
      with renewed as (
        update sessions set expires_at = now() + ${IDLE_LIMIT}
        where id = ${caller.sessionId} returning id
      ), swept as (
        delete from refresh_tokens
        where session_id = ${caller.sessionId} and used_at < now() - ${IDLE_LIMIT}
      )
      insert into refresh_tokens (hash, session_id) select ${sha256(refreshToken)}, id from renewed
    `.execute(this.db);

    const expiresAt = Math.floor(Date.now() / 1000) + ACCESS_SECONDS;
    const claims = { sub: caller.id, sid: caller.sessionId, exp: expiresAt, jti: randomUUID() };
    return {
      access_token: jwt.sign(claims, this.signingKey, { algorithm: 'HS256' }),
      refresh_token: refreshToken,
      expires_in: ACCESS_SECONDS,
      expires_at: expiresAt,
      token_type: 'bearer',
      user: userOf(caller),
    };
  }
}
