import { createSecretKey } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import jwt from 'jsonwebtoken';
import { NotAuthenticated } from '../errors.js';
import { InstallationSecret } from '../storage/keys/installation-secret.js';
import type { Caller } from './accounts.js';
import { Callers } from './callers.js';

const LIFETIME_SECONDS = 5 * 60;

/**
 * Signs URLs for downloads and frames, where a browser cannot send a header. A link acts as the
 * session that requested it, so it has that session's role and ends with it.
 */
@Injectable()
export class SignedLinks {
  private readonly key;

  constructor(
    private readonly callers: Callers,
    secret: InstallationSecret,
  ) {
    this.key = createSecretKey(secret.keyFor('signed links'));
  }

  sign({ sessionId }: Caller, subject: string): { token: string; expiresAt: string } {
    const exp = Math.floor(Date.now() / 1000) + LIFETIME_SECONDS;
    const token = jwt.sign({ sub: subject, sid: sessionId, exp }, this.key, { algorithm: 'HS256' });
    return { token, expiresAt: new Date(exp * 1000).toISOString() };
  }

  async callerOf(token: unknown, subject: string): Promise<Caller> {
    const sessionId = typeof token === 'string' ? this.sessionIn(token, subject) : undefined;
    const caller = sessionId && (await this.callers.ofSession(sessionId));
    if (!caller) throw new NotAuthenticated('This link has expired or is not valid');
    return caller;
  }

  private sessionIn(token: string, subject: string): string | undefined {
    try {
      return (jwt.verify(token, this.key, { algorithms: ['HS256'], subject }) as { sid: string })
        .sid;
    } catch {
      return undefined;
    }
  }
}
