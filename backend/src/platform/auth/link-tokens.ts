import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { parse } from 'uuid';
import { InstallationSecret } from '../storage/keys/installation-secret.js';

/* A token is a record's id, an expiry, a nonce and a signature: 56 characters, a third of a JWT. */
const ID_BYTES = 16;
const EXPIRY_BYTES = 5;
const NONCE_BYTES = 5;
const SIGNATURE_BYTES = 16;
const TOKEN = /^[\w-]{56}$/;

/**
 * Signs the links that messages carry, so that no secret has to be stored until a worker sends it.
 * `terms` are its purpose and the facts that it rests on: a change to any of them ends the link.
 */
@Injectable()
export class LinkTokens {
  private readonly key: Buffer;

  constructor(secret: InstallationSecret) {
    this.key = secret.keyFor('link tokens');
  }

  sign(id: string, expiresAt: number, terms: unknown[]): string {
    const expiry = Buffer.alloc(EXPIRY_BYTES);
    expiry.writeUIntBE(Math.floor(expiresAt / 1000), 0, EXPIRY_BYTES);
    const claims = Buffer.concat([parse(id), expiry, randomBytes(NONCE_BYTES)]);
    return Buffer.concat([claims, this.signatureOf(claims, terms)]).toString('base64url');
  }

  /** The id in a token that has not expired. It is only a claim until `isSignedFor` has passed. */
  read(token: string) {
    if (!TOKEN.test(token)) return undefined;

    const bytes = Buffer.from(token, 'base64url');
    if (bytes.readUIntBE(ID_BYTES, EXPIRY_BYTES) * 1000 <= Date.now()) return undefined;

    const claims = bytes.subarray(0, -SIGNATURE_BYTES);
    return {
      id: bytes.toString('hex', 0, ID_BYTES),
      isSignedFor: (terms: unknown[]) =>
        timingSafeEqual(bytes.subarray(-SIGNATURE_BYTES), this.signatureOf(claims, terms)),
    };
  }

  private signatureOf(claims: Buffer, terms: unknown[]): Buffer {
    const hmac = createHmac('sha256', this.key).update(claims).update(JSON.stringify(terms));
    return hmac.digest().subarray(0, SIGNATURE_BYTES);
  }
}
