import { Client } from './client.js';
import { aTenancy, freshCode, homeWithRooms, inDays } from './examples.js';

/** A client with the session that a link's token gives. */
export async function enterPortal({ url, anonymous }, token) {
  return new Client(url, await anonymous.create('portal/auth', { token }));
}

export async function portalOf(service, tenant) {
  const { token } = await service.admin.create(`tenants/${tenant.id}/portal-link`);
  return enterPortal(service, token);
}

export const aResident = (contact_first_name = 'José', contact_last_name = 'Muñoz', more = {}) => ({
  contact_first_name,
  contact_last_name,
  personal_email: `resident${freshCode().toLowerCase()}@example.com`,
  personal_phone: '80000013',
  ...more,
});

/** Lets a room to one person who has an email address, in a home of its own unless a room is given. */
export async function moveIn({ admin }, terms = {}, room?) {
  const rented = room ?? (await homeWithRooms(admin)).room;
  const tenancy = await admin.create(
    'tenancies',
    aTenancy(rented, { tenants: [aResident()], ...terms }),
  );
  const tenant = await admin.read(`tenants/${tenancy.tenants[0].id}`);
  return { tenancy, tenant, room: rented, email: tenant.personal_email };
}

/** An invoice of one line, due so many days from today. */
export function charge({ admin }, tenancy, amount, dueIn = 7, description = 'Parking') {
  return admin.create('invoices', {
    tenancy_id: tenancy.id,
    date: inDays(Math.min(dueIn, 0)),
    due_date: inDays(dueIn),
    lines: [{ description, amount }],
  });
}

export function pay({ admin }, tenancy, amount, date = inDays(0)) {
  return admin.create('receipts', {
    tenancy_id: tenancy.id,
    date,
    amount,
    payment_method: 'PayNow',
  });
}
