import { createSecretKey, randomBytes, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import jwt from 'jsonwebtoken';
import { sql } from 'kysely';
import { Database } from '../storage/database/connect.js';
import { Lookups } from '../storage/database/lookups.js';
import { anyOf } from '../storage/database/prepared-lookups.js';
import type { Db } from '../storage/database/tables.js';
import { NotAuthenticated } from '../errors.js';
import { InstallationSecret } from '../storage/keys/installation-secret.js';
import { LOG_CHANNEL } from '../eventing/log/checkpoint.js';
import { sha256 } from '../storage/keys/digest.js';
import { Accounts, User, userOf, type Account, type Caller } from './accounts.js';

const ACCESS_TOKEN_SECONDS = 15 * 60;
/** How long a session lasts without being used. */
const IDLE_TIMEOUT = sql`interval '30 days'`;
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
 * Keeps a deactivated account's sessions from working again after reactivation. Call it in the
 * transaction that changes the account.
 */
export async function endSessionsOf(transaction: Db, accountId: string): Promise<void> {
  await sql`delete from sessions where account_id = ${accountId}`.execute(transaction);
}

/** Takes one session into its account's next epoch. Call it in the transaction that raises the epoch. */
export async function keepSession(transaction: Db, sessionId: string, epoch: number) {
  const { rows } = await sql`
    update sessions set epoch = ${epoch} where id = ${sessionId} and epoch = ${epoch - 1} returning id
  `.execute(transaction);
  if (rows.length === 0) throw new NotAuthenticated();
}

/** Sessions are not events: losing them costs only a new sign-in. */
@Injectable()
export class Sessions {
  private readonly signingKey;
  private readonly callers = new Lookups<Caller>((caller) => caller.sessionId);

  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    secret: InstallationSecret,
  ) {
    this.signingKey = accessTokenKey(secret);
  }

  async open(account: Account): Promise<Session> {
    const sessionId = randomUUID();
    await sql`
      with swept as (delete from sessions where expires_at < now())
      insert into sessions (id, account_id, credential, epoch, expires_at)
      values (${sessionId}, ${account.id}, ${sha256(account.password_hash)},
        ${account.session_epoch}, now() + ${IDLE_TIMEOUT})
    `.execute(this.db);

    return this.issueTokens({ ...account, sessionId });
  }

  /** Runs on every request, so that a changed role or password takes effect at once. */
  callerOf(sessionId: string): Promise<Caller | undefined> {
    return this.callers.find('session', sessionId, (ids) => this.selectCallers(ids));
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
   * Lets one session survive a password change that is about to be recorded. The session is valid
   * under both passwords, so its requests succeed whether or not the change commits.
   */
  async carryOver(sessionId: string, currentHash: string, nextHash: string): Promise<void> {
    await sql`
      update sessions set credential = ${sha256(currentHash)}, next_credential = ${sha256(nextHash)}
      where id = ${sessionId}
    `.execute(this.db);
  }

  /** Also notifies every process, so that this session's live streams end. */
  async close(sessionId: string): Promise<void> {
    await sql`
      delete from sessions where id = ${sessionId} returning pg_notify(${LOG_CHANNEL}, '')
    `.execute(this.db);
  }

  private async selectCallers(sessionIds: string[]) {
    const { rows } = await sql<Caller>`
      select account.id, account.email, account.name, account.role, sessions.id as "sessionId",
        account.must_set_up_two_factor
      from sessions join ${this.accounts.active()} as account on account.id = sessions.account_id
      where sessions.id = ${anyOf(sessionIds)}
        and sessions.expires_at > now()
        and sessions.epoch = account.session_epoch
        and sha256(convert_to(account.password_hash, 'UTF8'))
          in (sessions.credential, sessions.next_credential)
    `.execute(this.db);
    return rows;
  }

  private async issueTokens(caller: Caller): Promise<Session> {
    const refreshToken = randomBytes(32).toString('base64url');
    await sql`
      with renewed as (
        update sessions set expires_at = now() + ${IDLE_TIMEOUT}
        where id = ${caller.sessionId} returning id
      ), swept as (
        delete from refresh_tokens
        where session_id = ${caller.sessionId} and used_at < now() - ${IDLE_TIMEOUT}
      )
      insert into refresh_tokens (hash, session_id) select ${sha256(refreshToken)}, id from renewed
    `.execute(this.db);

    const expiresAt = Math.floor(Date.now() / 1000) + ACCESS_TOKEN_SECONDS;
    const claims = { sub: caller.id, sid: caller.sessionId, exp: expiresAt, jti: randomUUID() };
    return {
      access_token: jwt.sign(claims, this.signingKey, { algorithm: 'HS256' }),
      refresh_token: refreshToken,
      expires_in: ACCESS_TOKEN_SECONDS,
      expires_at: expiresAt,
      token_type: 'bearer',
      user: userOf(caller),
    };
  }
}
