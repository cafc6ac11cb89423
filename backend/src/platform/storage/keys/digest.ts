import { createHash } from 'node:crypto';

export function sha256(content: string | Buffer): Buffer {
  return createHash('sha256').update(content).digest();
}

/** The SHA-256, in hexadecimal. */
export function checksumOf(content: string | Buffer): string {
  return sha256(content).toString('hex');
}
