import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import type { JsonObject } from '../../storage/json.js';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Encrypts fields for one event. The box opens only with that event's id, so it cannot be moved. */
export function seal(fields: object, key: Buffer, eventId: string): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(eventId));
  const ciphertext = Buffer.concat([cipher.update(JSON.stringify(fields)), cipher.final()]);

  return Buffer.concat([nonce, ciphertext, cipher.getAuthTag()]).toString('base64');
}

export function unseal(box: string, key: Buffer, eventId: string): JsonObject {
  const bytes = Buffer.from(box, 'base64');
  const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES))
    .setAAD(Buffer.from(eventId))
    .setAuthTag(bytes.subarray(-TAG_BYTES));
  const ciphertext = bytes.subarray(NONCE_BYTES, -TAG_BYTES);
  const plaintext = Buffer.concat([decipher.update(ciphertext), decipher.final()]);

  return JSON.parse(plaintext.toString()) as JsonObject;
}
