import { displayIdOf } from '#platform/records';
import type { Db } from '#platform/storage';
import { ticketRecord } from '#modules/operations';
import { contactRecord } from '#modules/people';
import { hasAccess, readTenant, readTickets } from '#modules/portal';
import { readRecipient, type Composer } from './composer.js';

/* The messages that the portal gives rise to. */

const REQUESTED_LINK_MS = 60 * 60 * 1000;

export const portalLink: Composer = {
  label: 'Portal link',
  subject: 'Your link to {{ operator.name }}',
  body: 'Hi {{ recipient.name }},\n\nHere is the link that you asked for. It works once, within an hour.\n\nIf you did not ask for it, you can ignore this email.',
  fields: {},
  link: {
    label: 'Open your account',
    target: () => ({ to: 'portal', lifetimeMs: REQUESTED_LINK_MS }),
  },

  async draft(work, ids) {
    const drafts = (await work.findAll(contactRecord, ids)).map(async (contact) => ({
      entity_type: contactRecord.name,
      entity_id: contact.id,
      reference: displayIdOf(contact),
      recipient: await readRecipient(work.db, contact.id),
      values: {},
      obstacle: hasAccess(await readTenant(work.db, contact.id))
        ? undefined
        : 'They have no access to the portal',
    }));
    return Promise.all(drafts);
  },
};

/** The tenant who reported a ticket, or else the main tenant, provided that the portal shows it to them. */
async function followerOf(db: Db, ticketId: string, tenancyId: string, authorId: string | null) {
  const links = await db
    .selectFrom('tenancy_tenants')
    .select(['tenant_id', 'main_tenant'])
    .where('tenancy_id', '=', tenancyId)
    .execute();
  const link =
    links.find(({ tenant_id }) => tenant_id === authorId) ?? links.find((one) => one.main_tenant);
  const tenant = link && (await readTenant(db, link.tenant_id));
  return tenant && (await readTickets(db, tenant, ticketId)).length > 0
    ? readRecipient(db, tenant.id)
    : null;
}

export const ticketUpdate: Composer = {
  label: 'Ticket update',
  isFixed: true,
  subject: 'Update on {{ ticket.number }}: {{ ticket.title }}',
  body: 'Hi {{ recipient.name }},\n\nThere is an update on “{{ ticket.title }}”:\n\n{{ ticket.update }}',
  fields: {
    'ticket.number': 'TK-0001',
    'ticket.title': 'Aircon is leaking',
    'ticket.update': 'A technician will come on Friday at 10.',
  },
  link: { label: 'View and reply', target: (id) => ({ to: 'portal', page: `/tickets/${id}` }) },

  async draft(work, ids, { body }) {
    const drafts = (await work.findAll(ticketRecord, ids)).map(async (ticket) => {
      const {
        id,
        created,
        state: { title, tenancy_id, property_id },
      } = ticket;
      const reference = displayIdOf(ticket);
      const recipient = tenancy_id ? await followerOf(work.db, id, tenancy_id, created.by) : null;
      return {
        ...{
          entity_type: ticketRecord.name,
          entity_id: id,
          reference,
          tenancy_id,
          property_id,
          recipient,
        },
        values: { 'ticket.number': reference, 'ticket.title': title, 'ticket.update': body ?? '' },
        obstacle: recipient ? undefined : 'The ticket is not shown to a tenant',
      };
    });
    return Promise.all(drafts);
  },
};
