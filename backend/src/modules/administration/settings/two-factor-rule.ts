import { sql } from 'kysely';
import { Conflict } from '#platform/errors';
import type { UnitOfWork } from '#platform/eventing';
import type { Db } from '#platform/storage';

export const TWO_FACTOR_IS_REQUIRED = sql<boolean>`
  exists (select from settings where require_two_factor)`;

export async function isTwoFactorRequired(db: Db): Promise<boolean> {
  const query = db.selectNoFrom(TWO_FACTOR_IS_REQUIRED.as('required'));
  return (await query.executeTakeFirstOrThrow()).required;
}

/** Whoever requires it has seen it work, and is not sent away from the page that undoes this. */
export async function checkMayRequireTwoFactor({ db, stamp }: UnitOfWork): Promise<void> {
  if (stamp.by === null) return;

  const actor = await db
    .selectFrom('staff')
    .select('has_two_factor')
    .where('id', '=', stamp.by)
    .executeTakeFirst();
  if (actor?.has_two_factor) return;

  const message = 'Set up two-factor sign-in for yourself first, in User Settings';
  throw new Conflict(message, { require_two_factor: message });
}
