import { checkNotDeleted, type DeletionRule, type UnitOfWork } from '#platform/eventing';
import { displayIdOf, idsOf } from '#platform/records';
import {
  contactRecord,
  decideLinkDeletion,
  decideLinkRestore,
  hasLeft,
  liveLinks,
  withContactAdded,
  type Contact,
} from '#modules/people';
import { roomRecord } from '../records/room.js';
import { openTenancy } from '../tenancies/open-tenancy.js';
import { tenancyRecord } from '../tenancies/record.js';
import { checkNoTenantIsErased } from '../tenancies/rules.js';
import { isOpenOn } from '../tenancies/status.js';
import { clampToPeriod } from '../tenancies/stays.js';
import { changeTenants, mainTenantOf } from '../tenancies/tenancy.js';
import { warnAboutSuccessor, warnAboutTenancy } from '../tenancies/warnings.js';

/** The room's current tenancy, or else its next. */
async function firstOpenTenancy(work: UnitOfWork, roomId: string) {
  const first = await work.db
    .selectFrom('tenancies')
    .select('id')
    .where('room_id', '=', roomId)
    .where('system_deleted_at', 'is', null)
    .where(isOpenOn(work.today))
    .orderBy('start_date')
    .limit(1)
    .executeTakeFirst();
  return first && work.find(tenancyRecord, first.id);
}

/** Adds the tenant to each room's open tenancy. A vacant room is held for the tenant from today. */
export async function assignRooms(
  work: UnitOfWork,
  tenantId: string,
  roomIds: string[],
): Promise<void> {
  for (const roomId of roomIds) {
    const room = await work.referenced(roomRecord, 'room_ids', roomId);
    const tenancy = await firstOpenTenancy(work, roomId);
    if (!tenancy) {
      const tenants = withContactAdded([], tenantId);
      await openTenancy(work, room, { start_date: work.today }, tenants, 'room_ids');
      continue;
    }

    const { id, state } = tenancy;
    if (state.tenants.some((link) => link.contact_id === tenantId && hasLeft(link, work.today))) {
      const left = `This tenant has left Tenancy ${displayIdOf(tenancy)}`;
      work.warn(`${left}. To bring them back, edit it and change their Relationship End`);
    }
    const joinedOn = state.start_date < work.today ? work.today : null;
    const events = changeTenants(state, withContactAdded(state.tenants, tenantId, joinedOn));
    if (events.length === 0) continue;

    await warnAboutTenancy(work, work.record(tenancyRecord, id, events), state);
    await warnAboutSuccessor(work, id);
  }
}

/** The tenancies with a live link to the tenant, or with a link deleted with `deletedWith`. */
async function linkedTenancies(work: UnitOfWork, tenantId: string, deletedWith: string | null) {
  const links = await work.db
    .selectFrom('tenancy_tenants')
    .select('tenancy_id as id')
    .where('tenant_id', '=', tenantId)
    .where('deleted_with', 'is not distinct from', deletedWith)
    .orderBy('tenancy_id')
    .execute();
  return work.findAll(tenancyRecord, idsOf(links));
}

/** Deleting a tenant deletes their links, and any tenancy left with no possible main tenant. */
export const tenantDeletionRule: DeletionRule<Contact> = {
  type: contactRecord,

  async onDelete(work, tenant, cascade) {
    for (const tenancy of await linkedTenancies(work, tenant.id, null)) {
      const day = clampToPeriod(tenancy.state, work.today);
      const others = liveLinks(tenancy.state.tenants).filter(
        (link) => link.contact_id !== tenant.id,
      );
      if (mainTenantOf(tenancy.state) === tenant.id && others.every((link) => hasLeft(link, day))) {
        await cascade(tenancy);
        continue;
      }
      const data = decideLinkDeletion(tenancy.state.tenants, tenant.id, day);
      work.record(tenancyRecord, tenancy.id, [{ type: 'TenantLinkDeleted', data }]);
    }
  },

  async onRestore(work, tenant, cascade) {
    for (const tenancy of await linkedTenancies(work, tenant.id, tenant.id)) {
      if (tenancy.deleted?.with === tenant.id) {
        await cascade(tenancy);
        continue;
      }
      checkNotDeleted(tenant, tenancy);
      const data = decideLinkRestore(tenancy.state.tenants, tenant.id);
      const rejoined = work.record(tenancyRecord, tenancy.id, [
        { type: 'TenantLinkRestored', data },
      ]);
      await checkNoTenantIsErased(work, rejoined);
    }
  },
};
