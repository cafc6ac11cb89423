import {
  checkNotDeleted,
  displayIdOf,
  type DeletionRule,
  type Work,
} from '../../../platform/index.js';
import {
  contactRecord,
  deleteLink,
  hasLeft,
  joinLinks,
  liveLinks,
  restoreLink,
  type Contact,
} from '../../people/index.js';
import { roomRecord } from '../rooms/projection.js';
import { openTenancy } from '../tenancies/decisions.js';
import { tenancyRecord } from '../tenancies/projection.js';
import { checkNoTenantIsErased } from '../tenancies/rules.js';
import { isOpenOn } from '../tenancies/status.js';
import { nearestDay } from '../tenancies/stays.js';
import { changeTenants, mainTenantOf } from '../tenancies/tenancy.js';
import { warnAbout, warnAboutSuccessor } from '../tenancies/warnings.js';

/** The room's current tenancy, or else its next. */
async function firstOpenTenancy(work: Work, roomId: string) {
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

/** In a let room the tenant joins its tenancy. A vacant one is held for them from today. */
export async function assignRooms(work: Work, tenantId: string, roomIds: string[]): Promise<void> {
  for (const roomId of roomIds) {
    const room = await work.referenced(roomRecord, 'room_ids', roomId);
    const tenancy = await firstOpenTenancy(work, roomId);
    if (!tenancy) {
      await openTenancy(
        work,
        room,
        { start_date: work.today },
        joinLinks([], tenantId),
        'room_ids',
      );
      continue;
    }

    const { id, state } = tenancy;
    if (state.tenants.some((link) => link.contact_id === tenantId && hasLeft(link, work.today))) {
      const left = `This tenant has left Tenancy ${displayIdOf(tenancy)}`;
      work.warn(`${left}. To bring them back, edit it and change their Relationship End`);
    }
    const joinedOn = state.start_date < work.today ? work.today : null;
    const events = changeTenants(state, joinLinks(state.tenants, tenantId, joinedOn));
    if (events.length === 0) continue;

    await warnAbout(work, work.record(tenancyRecord, id, events), state);
    await warnAboutSuccessor(work, id);
  }
}

/** The tenancies that have a live link to the tenant, or one that a deletion took. */
async function linkedTenancies(work: Work, tenantId: string, deletedWith: string | null) {
  const links = await work.db
    .selectFrom('tenancy_tenants')
    .select('tenancy_id')
    .where('tenant_id', '=', tenantId)
    .where('deleted_with', 'is not distinct from', deletedWith)
    .orderBy('tenancy_id')
    .execute();
  return work.findAll(
    tenancyRecord,
    links.map((link) => link.tenancy_id),
  );
}

/** A deleted tenant leaves their tenancies, and one with nobody to take over goes with them. */
export const tenantDeletionRule: DeletionRule<Contact> = {
  type: contactRecord,

  async onDelete(work, tenant, takeAlong) {
    for (const tenancy of await linkedTenancies(work, tenant.id, null)) {
      const day = nearestDay(tenancy.state, work.today);
      const others = liveLinks(tenancy.state.tenants).filter(
        (link) => link.contact_id !== tenant.id,
      );
      if (mainTenantOf(tenancy.state) === tenant.id && others.every((link) => hasLeft(link, day))) {
        await takeAlong(tenancy);
        continue;
      }
      const data = deleteLink(tenancy.state.tenants, tenant.id, day);
      work.record(tenancyRecord, tenancy.id, [{ type: 'TenantLinkDeleted', data }]);
    }
  },

  async onRestore(work, tenant, takeAlong) {
    for (const tenancy of await linkedTenancies(work, tenant.id, tenant.id)) {
      if (tenancy.deleted?.with === tenant.id) {
        await takeAlong(tenancy);
        continue;
      }
      checkNotDeleted(tenant, tenancy);
      const data = restoreLink(tenancy.state.tenants, tenant.id);
      const rejoined = work.record(tenancyRecord, tenancy.id, [
        { type: 'TenantLinkRestored', data },
      ]);
      await checkNoTenantIsErased(work, rejoined);
    }
  },
};
