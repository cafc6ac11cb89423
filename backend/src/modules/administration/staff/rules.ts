import { sql } from 'kysely';
import { endSessionsOf } from '#platform/auth';
import { Conflict } from '#platform/errors';
import { restoreConflict, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import { describeRecord, type LoadedRecord } from '#platform/records';
import type { Db } from '#platform/storage';
import { staffRecord, statusOf, type StaffMember } from './staff.js';

export async function hasAnyStaff(db: Db): Promise<boolean> {
  return (await db.selectFrom('staff').select('id').limit(1).executeTakeFirst()) !== undefined;
}

/** Ignores letter case, and deleted members of staff. */
export function findByEmail(db: Db, email: string) {
  return db
    .selectFrom('staff')
    .select(['id', 'display_id', 'email', 'status', 'has_two_factor'])
    .where(sql`lower(email)`, '=', sql`lower(${email})`)
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();
}

/** The error message if another member of staff has the email. */
async function emailConflict(work: UnitOfWork, email: string, ownId?: string) {
  const holder = await findByEmail(work.db, email);
  if (!holder || holder.id === ownId) return undefined;
  return `Staff member ${holder.display_id} already has this email`;
}

export async function checkEmailIsFree(work: UnitOfWork, email: string, ownId?: string) {
  const message = await emailConflict(work, email, ownId);
  if (message) throw new Conflict(message, { email: message });
}

/**
 * Refuses a change that leaves nobody who can sign in and administer. Commands are decided one at
 * a time, so of two administrators who remove each other, the second is refused.
 */
export async function checkAnAdministratorRemains(
  work: UnitOfWork,
  changed: LoadedRecord<StaffMember>,
) {
  const { id, state, deleted } = changed;
  if (!deleted && state.role === 'admin' && statusOf(state) === 'active') return;

  const other = await work.db
    .selectFrom('staff')
    .select('id')
    .where('role', '=', 'admin')
    .where('status', '=', 'active')
    .where('system_deleted_at', 'is', null)
    .where('id', '<>', id)
    .executeTakeFirst();
  if (other) return;

  throw new Conflict(
    `${describeRecord(changed)} is the last active administrator. Make somebody else one first.`,
  );
}

export const staffDeletionRule: DeletionRule<StaffMember> = {
  type: staffRecord,

  async onDelete(work, member) {
    await checkAnAdministratorRemains(work, member);
    await endSessionsOf(work.db, member.id);
  },

  async onRestore(work, member) {
    const reason = await emailConflict(work, member.state.email, member.id);
    if (reason) throw restoreConflict(member, reason);
    await endSessionsOf(work.db, member.id);
  },
};
