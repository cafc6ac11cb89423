import { sql } from 'kysely';
import { Secret, TOTP } from 'otpauth';
import { checksumOf, type Db } from '#platform/storage';

/* Codes follow RFC 6238 with the defaults that every app supports: SHA-1, six digits, 30 seconds. */

/** Far longer than the 90 seconds for which a code is accepted, in case servers' clocks differ. */
const REMEMBERED_FOR = sql`interval '15 minutes'`;

export const newKey = () => new Secret({ size: 20 }).base32;

/** The `otpauth://` address that adds an account to an app. */
export function uriFor(key: string, email: string): string {
  return new TOTP({ issuer: 'Roomledger', label: email, secret: key }).toString();
}

/** Drops the spaces and hyphens with which codes are shown, and what a phone's keyboard adds. */
export function normaliseCode(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toLowerCase();
}

export const isAppCode = (code: string) => /^\d{6}$/.test(code);

/**
 * Accepts the current code, or the one before or after it, once. Used codes are kept in a table
 * that all processes share, and not in the log, where they would lengthen a record at each sign-in.
 */
export async function redeemAppCode(db: Db, key: string, code: string): Promise<boolean> {
  if (!isAppCode(code)) return false;
  if (new TOTP({ secret: key }).validate({ token: code, window: 1 }) === null) return false;

  const { rows } = await sql`
    with swept as (delete from used_codes where used_at < now() - ${REMEMBERED_FOR})
    insert into used_codes (hash) values (${checksumOf(key + code)})
    on conflict do nothing returning hash
  `.execute(db);
  return rows.length > 0;
}
