import { sql } from 'kysely';
import {
  Conflict,
  endSessionsOf,
  inTheWay,
  mention,
  type Db,
  type DeletionRule,
  type Folded,
  type Work,
} from '../../../platform/index.js';
import { staffRecord } from './projection.js';
import { statusOf, type StaffMember } from './staff.js';

export async function hasAnyStaff(db: Db): Promise<boolean> {
  return (await db.selectFrom('staff').select('id').limit(1).executeTakeFirst()) !== undefined;
}

/** The live member of staff who has it, in any letter case. */
export function holderOfEmail(db: Db, email: string) {
  return db
    .selectFrom('staff')
    .select(['id', 'display_id', 'email', 'status'])
    .where(sql`lower(email)`, '=', sql`lower(${email})`)
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();
}

/** Says who else has the email, if anybody does. */
async function emailInUse(work: Work, email: string, ownId?: string) {
  const holder = await holderOfEmail(work.db, email);
  if (!holder || holder.id === ownId) return undefined;
  return `Staff member ${holder.display_id} already has this email`;
}

export async function checkEmailIsFree(work: Work, email: string, ownId?: string): Promise<void> {
  const message = await emailInUse(work, email, ownId);
  if (message) throw new Conflict(message, { email: message });
}

/**
 * Refuses a change that leaves nobody who can sign in and administer. Commands are decided one at
 * a time, so of two administrators who remove each other, the second is refused.
 */
export async function checkAnAdministratorRemains(work: Work, changed: Folded<StaffMember>) {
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
    `${mention(changed)} is the last active administrator. Make somebody else one first.`,
  );
}

export const staffDeletionRule: DeletionRule<StaffMember> = {
  type: staffRecord,

  async onDelete(work, member) {
    await checkAnAdministratorRemains(work, member);
    await endSessionsOf(work.db, member.id);
  },

  async onRestore(work, member) {
    const reason = await emailInUse(work, member.state.email, member.id);
    if (reason) throw inTheWay(member, reason);
    await endSessionsOf(work.db, member.id);
  },
};
