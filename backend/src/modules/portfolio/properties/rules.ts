import { sql } from 'kysely';
import { Conflict } from '#platform/errors';
import { restoreConflict, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import { checkContactsAreLive } from '#modules/people';
import { propertyRecord, type Property } from '../records/property.js';

/** The error message if another live property has the code, in any letter case. */
async function findCodeConflict(
  work: UnitOfWork,
  code: string,
  ownId?: string,
): Promise<string | undefined> {
  const other = await work.db
    .selectFrom('properties')
    .select(['id', 'label', 'display_id', 'property_code'])
    .where(sql`lower(property_code)`, '=', sql`lower(${code})`)
    .where('system_deleted_at', 'is', null)
    .executeTakeFirst();
  if (!other || other.id === ownId) return undefined;

  return `${other.label} (${other.display_id}) already has the code ${other.property_code}`;
}

export async function checkCodeIsFree(
  work: UnitOfWork,
  code: string,
  ownId?: string,
): Promise<void> {
  const conflict = await findCodeConflict(work, code, ownId);
  if (conflict) throw new Conflict(conflict, { property_code: conflict });
}

export const propertyDeletionRule: DeletionRule<Property> = {
  type: propertyRecord,

  async onRestore(work, property) {
    const conflict = await findCodeConflict(work, property.state.property_code, property.id);
    if (conflict) throw restoreConflict(property, conflict);
    await checkContactsAreLive(work, property, property.state.landlords);
  },
};
