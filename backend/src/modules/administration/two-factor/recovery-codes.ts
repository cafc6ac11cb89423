import { randomBytes } from 'node:crypto';
import { checksumOf } from '#platform/storage';
import { normaliseCode } from './authenticator.js';

const CODES_IN_A_SET = 10;

/** A fast hash is enough for 64 random bits, which the log also seals. */
export const hashOfRecoveryCode = (code: string) => checksumOf(normaliseCode(code));

/** Each looks like `3f9a-07c2-b15e-88d4`. */
export function newRecoveryCodes(): string[] {
  const group = () => randomBytes(2).toString('hex');
  return Array.from({ length: CODES_IN_A_SET }, () => Array.from({ length: 4 }, group).join('-'));
}
