import { formatDay } from '#common/calendar';
import type { ErasureRule, UnitOfWork } from '#platform/eventing';
import { displayIdOf } from '#platform/records';
import { everLinkedTo } from '#modules/people';
import { tenancyRecord } from './record.js';
import { isOpenOn } from './status.js';
import { NOTE_FIELDS } from './tenancy.js';

/** The notes written while this person was main tenant, which are sealed under their key. */
async function notesAbout(work: UnitOfWork, tenantId: string) {
  const ids = await everLinkedTo(work.db, tenantId, tenancyRecord, 'tenants');
  const steps = await work.pastOf(tenancyRecord, ids);

  return (await work.findAll(tenancyRecord, ids)).flatMap((tenancy) => {
    const own = steps.filter(({ after }) => after.id === tenancy.id);
    const notes = NOTE_FIELDS.filter((name) => {
      const last = own.findLast(({ before, after }) => before?.state[name] !== after.state[name]);
      return last?.event.sealed?.key === tenantId;
    });
    return notes.length > 0 ? { tenancy, notes } : [];
  });
}

export const tenancyErasureRule: ErasureRule = {
  async refusals(work, person) {
    const open = await work.db
      .selectFrom('tenancy_tenants as link')
      .innerJoin('tenancies', 'tenancies.id', 'link.tenancy_id')
      .select(['display_id', 'end_date', 'rolling'])
      .where('tenant_id', '=', person.id)
      .where('link.deleted_with', 'is', null)
      .where(isOpenOn(work.today))
      .where((eb) =>
        // Another tenant may move out early, but the main tenant is liable until the tenancy ends.
        eb.or([
          eb('main_tenant', '=', true),
          eb('relationship_end_date', 'is', null),
          eb('relationship_end_date', '>=', work.today),
        ]),
      )
      .orderBy('number')
      .execute();

    return open.map(({ display_id, end_date, rolling }) =>
      end_date
        ? `Tenancy ${display_id} runs until ${formatDay(end_date)}`
        : `Tenancy ${display_id} ${rolling ? 'runs until notice is given' : 'holds a room for them'}`,
    );
  },

  async effects(work, person) {
    const goes = (await notesAbout(work, person.id))
      .filter(({ tenancy, notes }) => notes.some((name) => tenancy.state[name]))
      .map(({ tenancy }) => `The notes on tenancy ${displayIdOf(tenancy)}`);
    return { goes };
  },

  async onErase(work, person) {
    for (const { tenancy, notes } of await notesAbout(work, person.id)) {
      work.record(tenancyRecord, tenancy.id, [
        { type: 'TenancyNotesErased', data: { erased_notes: notes } },
      ]);
    }
  },
};
