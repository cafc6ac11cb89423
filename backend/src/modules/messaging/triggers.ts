import type { ServiceSettings } from '#platform/define';
import type { ChangeHandler, UnitOfWork } from '#platform/eventing';
import { readSettings, staffRecord, type StaffMember } from '#modules/administration';
import { commentRecord, type Comment } from '#modules/comments';
import {
  inspections,
  maintenance,
  taskRecord,
  ticketRecord,
  type Ticket,
} from '#modules/operations';
import type { Work } from './kinds/staff.js';
import { queueAbout } from './sending/queue.js';

/* The emails that follow from what somebody does. Each is queued in the same commit. */

const isEnabled = ({ mail }: ServiceSettings) => mail !== undefined;

const settingsOf = (work: UnitOfWork) => work.once('settings', () => readSettings(work.db));

const emailPasswordLink: ChangeHandler<StaffMember> = {
  type: staffRecord,
  isEnabled,
  async onChange(work, { id, state: { link, email } }, before) {
    // An emailed link ends when the address is corrected, so the right address needs one of its own.
    if (!link || (link.hash === before?.state.link?.hash && email === before.state.email)) return;
    await queueAbout(work, before?.state.password_hash ? 'password_reset' : 'invitation', [id]);
  },
};

const emailAssignments = [ticketRecord, maintenance.type, taskRecord, inspections.type].map(
  (type): ChangeHandler => ({
    type,
    isEnabled,
    async onChange(work, { id, state }, before) {
      const { assignee_id, service_id } = state as Work;
      const { assignee_id: former } = (before?.state ?? {}) as Work;
      if (!assignee_id || assignee_id === former || assignee_id === work.stamp.by) return;

      // A service makes and moves its visits by the dozen.
      const isByService = service_id && (!before || work.changed.length > 1);
      if (isByService || (await settingsOf(work)).mute_assignments) return;
      await queueAbout(work, 'assignment', [id]);
    },
  }),
);

async function updateTenant(work: UnitOfWork, ticketId: string, body: string): Promise<void> {
  if (!(await settingsOf(work)).mute_ticket_updates)
    await queueAbout(work, 'ticket_update', [ticketId], { body });
}

const STATUS_UPDATES: Partial<Record<Ticket['status'], string>> = {
  in_progress: 'We are working on it.',
  resolved: 'We have marked it as resolved. If it is not, please tell us.',
};

const emailTicketStatus: ChangeHandler<Ticket> = {
  type: ticketRecord,
  isEnabled,
  async onChange(work, { id, state: { status } }, before) {
    const update = before && before.state.status !== status && STATUS_UPDATES[status];
    if (update) await updateTenant(work, id, update);
  },
};

const emailSharedComment: ChangeHandler<Comment> = {
  type: commentRecord,
  isEnabled,
  async onChange(
    work,
    { state: { entity_type, entity_id, visible_to_tenant, author_id, text, written_at } },
    before,
  ) {
    // An erasure makes copies of old comments, which are no news.
    const isNews = before ? !before.state.visible_to_tenant : written_at === work.stamp.at;
    if (entity_type !== ticketRecord.name || !visible_to_tenant || !isNews || !author_id) return;
    if (await work.find(staffRecord, author_id)) await updateTenant(work, entity_id, text);
  },
};

export const triggers = [
  emailPasswordLink,
  ...emailAssignments,
  emailTicketStatus,
  emailSharedComment,
] as ChangeHandler[];
