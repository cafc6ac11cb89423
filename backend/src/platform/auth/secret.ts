import { randomBytes } from 'node:crypto';
import { checksumOf } from '../storage/keys/digest.js';

/** A fast hash is enough: unlike a password, 256 random bits cannot be guessed. */
export function hashOfSecret(text: string): string {
  return checksumOf(text);
}

/**
 * A random secret that is shown once. Its text is in a private field, so a command can carry it
 * without it reaching a log line, or making a repeated request look like another one.
 */
export class Secret {
  readonly #text: string;

  constructor(prefix = '') {
    this.#text = prefix + randomBytes(32).toString('base64url');
  }

  get text(): string {
    return this.#text;
  }

  get hash(): string {
    return hashOfSecret(this.#text);
  }
}
