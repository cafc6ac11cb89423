import { createSecretKey } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import jwt from 'jsonwebtoken';
import type { Caller } from '#platform/auth';
import { Conflict } from '#platform/errors';
import { InstallationSecret } from '#platform/storage';

/** Long enough to install an app on the way. */
const LIFETIME = '30m';

/**
 * Carries a new key from the request that checked the password to the one that confirms a code, in
 * the same session. So nothing is stored for a setup that is never finished.
 */
@Injectable()
export class SetupTokens {
  private readonly signingKey;

  constructor(secret: InstallationSecret) {
    this.signingKey = createSecretKey(secret.keyFor('two-factor setups'));
  }

  sign({ sessionId }: Caller, key: string): string {
    const options = { algorithm: 'HS256', subject: sessionId, expiresIn: LIFETIME } as const;
    return jwt.sign({ key }, this.signingKey, options);
  }

  keyIn({ sessionId }: Caller, token: string): string {
    try {
      const claims = jwt.verify(token, this.signingKey, {
        algorithms: ['HS256'],
        subject: sessionId,
      });
      return (claims as { key: string }).key;
    } catch {
      throw new Conflict('This setup has expired. Start it again.');
    }
  }
}
